package arcade.core.session;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The buttons that one press holds down and the next lets go, for a player who cannot keep them held. */
public final class ToggledButtons {
    /** The presses that have not been released. */
    private final List<ButtonEvent> held = new ArrayList<>();

    public List<Event> translate(List<Event> events, Predicate<Button> toggles) {
        List<Event> translated = new ArrayList<>();
        for (Event event : events) {
            if (!(event instanceof ButtonEvent button && toggles.test(button.button()))) {
                translated.add(event);
            } else if (held.remove(button)) {
                translated.add(Event.button(button.button(), Action.RELEASE, button.player()));
            } else if (button.action() == Action.PRESS) {
                held.add(button);
                translated.add(button);
            }
        }
        return translated;
    }

    /** Follows a run that has let go of everything, as it does in a pause. */
    public void clear() {
        held.clear();
    }

    /** Returns a label such as "A B held", or an empty text. */
    public String label() {
        StringBuilder label = new StringBuilder();
        for (ButtonEvent press : held) {
            label.append(press.player() > 1 ? "P" + press.player() + ":" : "")
                    .append(press.button())
                    .append(' ');
        }
        return held.isEmpty() ? "" : label + "held";
    }
}
