package arcade.runtime.step;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import java.util.ArrayList;
import java.util.List;

/** One instance of each button event, so that a long log holds no object for each of its entries. */
@SuppressWarnings("EnumOrdinal") // The numbers never leave memory.
public final class ButtonEvents {
    private static final int BUTTONS = Button.values().length;
    private static final int ACTIONS = Action.values().length;
    private static final List<ButtonEvent> ALL = makeAll();

    private ButtonEvents() {}

    private static List<ButtonEvent> makeAll() {
        List<ButtonEvent> all = new ArrayList<>();
        for (int player = 1; player <= Event.MAX_PLAYERS; player++) {
            for (Button button : Button.values()) {
                for (Action action : Action.values()) {
                    all.add(Event.button(button, action, player));
                }
            }
        }
        return List.copyOf(all);
    }

    /** Returns the shared event, or throws an {@link IllegalArgumentException} if there is no such player. */
    public static ButtonEvent of(Button button, Action action, int player) {
        return numbered(number(button, action, player));
    }

    /** Returns a number below 256 that stands for an event. */
    static int number(Button button, Action action, int player) {
        if (player < 1 || player > Event.MAX_PLAYERS) {
            throw new IllegalArgumentException("there is no player " + player);
        }
        return ((player - 1) * BUTTONS + button.ordinal()) * ACTIONS + action.ordinal();
    }

    static ButtonEvent numbered(int number) {
        return ALL.get(number);
    }
}
