package arcade.core.input;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import java.util.List;

/** What events mean on the cabinet's own screens. */
public final class Presses {
    private Presses() {}

    /** Returns -1 for up, 1 for down and otherwise 0. Repeats and the wheel count. */
    public static int vertical(Event event) {
        return event instanceof MouseEvent mouse
                ? -Integer.signum(mouse.wheel())
                : along(event, Button.UP, Button.DOWN);
    }

    public static int horizontal(Event event) {
        return along(event, Button.LEFT, Button.RIGHT);
    }

    /** Returns -1 for a page back, 1 for a page on and otherwise 0. */
    public static int page(Event event) {
        if (event instanceof KeyEvent key && key.action() != Action.RELEASE) {
            return key.key() == Key.PAGE_UP ? -1 : key.key() == Key.PAGE_DOWN ? 1 : 0;
        }
        return along(event, Button.L, Button.R);
    }

    private static int along(Event event, Button back, Button on) {
        if (event.pressed(back) || event.repeated(back)) {
            return -1;
        }
        return event.pressed(on) || event.repeated(on) ? 1 : 0;
    }

    public static boolean isRepeat(Event event) {
        return (event instanceof ButtonEvent button && button.action() == Action.REPEAT)
                || (event instanceof KeyEvent key && key.action() == Action.REPEAT);
    }

    public static boolean confirms(Event event) {
        return event.pressed(Button.A) || event.pressed(Button.START);
    }

    public static boolean cancels(Event event) {
        return event.pressed(Button.B) || event.pressed(MouseButton.RIGHT);
    }

    /** Says whether any button, key or mouse button went down, apart from a modifier that may begin a hotkey. */
    public static boolean any(List<Event> events) {
        for (Event event : events) {
            if ((event instanceof ButtonEvent button && button.action() == Action.PRESS)
                    || (event instanceof MouseEvent mouse && mouse.kind() == MouseEvent.Kind.PRESS)
                    || (event instanceof KeyEvent key
                            && key.action() == Action.PRESS
                            && !Controls.isModifier(key.key()))) {
                return true;
            }
        }
        return false;
    }
}
