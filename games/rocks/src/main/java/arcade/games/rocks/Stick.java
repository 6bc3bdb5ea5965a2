package arcade.games.rocks;

import arcade.api.Button;
import java.util.EnumSet;
import java.util.Set;

/** One player's buttons. A press that is let go before the next step still counts for that step. */
final class Stick {
    private final Set<Button> held = EnumSet.noneOf(Button.class);
    private final Set<Button> pressed = EnumSet.noneOf(Button.class);

    void press(Button button) {
        held.add(button);
        pressed.add(button);
    }

    void release(Button button) {
        held.remove(button);
    }

    /** Holds these buttons and no others. */
    void hold(Set<Button> buttons) {
        held.retainAll(buttons);
        for (Button button : buttons) {
            if (!held.contains(button)) {
                press(button);
            }
        }
    }

    boolean isDown(Button button) {
        return held.contains(button) || pressed.contains(button);
    }

    boolean wasPressed(Button button) {
        return pressed.contains(button);
    }

    /** Forgets the presses, once a step has used them. */
    void endStep() {
        pressed.clear();
    }
}
