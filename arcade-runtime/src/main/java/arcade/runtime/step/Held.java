package arcade.runtime.step;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import java.util.ArrayList;
import java.util.List;

/** What is held down and where the pointer is, which follows from the events alone. */
public final class Held {
    private final List<Event> presses = new ArrayList<>();
    private int pointerX;
    private int pointerY;

    /** Follows an event. Returns false for a press of what is held, and a repeat or release of what is not. */
    public boolean accept(Event event) {
        if (event instanceof ButtonEvent e) {
            return apply(Event.button(e.button(), Action.PRESS, e.player()), e.action());
        } else if (event instanceof KeyEvent e) {
            return apply(Event.key(e.key(), Action.PRESS), e.action());
        } else if (event instanceof MouseEvent e) {
            pointerX = e.x();
            pointerY = e.y();
            Action action = e.kind() == MouseEvent.Kind.PRESS ? Action.PRESS : Action.RELEASE;
            return e.button().isEmpty() || apply(Event.mouseButton(e.button().get(), true, 0, 0), action);
        }
        return true;
    }

    private boolean apply(Event press, Action action) {
        return switch (action) {
            case PRESS -> !presses.contains(press) && presses.add(press);
            case REPEAT -> presses.contains(press);
            case RELEASE -> presses.remove(press);
        };
    }

    public boolean has(Button button, int player) {
        for (Event press : presses) {
            if (press.pressed(button, player)) {
                return true;
            }
        }
        return false;
    }

    boolean has(Key key) {
        return presses.contains(Event.key(key, Action.PRESS));
    }

    boolean has(MouseButton button) {
        return presses.contains(Event.mouseButton(button, true, 0, 0));
    }

    int pointerX() {
        return pointerX;
    }

    int pointerY() {
        return pointerY;
    }

    /** Returns the events that would let go of everything. */
    public List<Event> releases() {
        List<Event> releases = new ArrayList<>();
        for (Event press : presses) {
            if (press instanceof ButtonEvent e) {
                releases.add(Event.button(e.button(), Action.RELEASE, e.player()));
            } else if (press instanceof KeyEvent e) {
                releases.add(Event.key(e.key(), Action.RELEASE));
            } else if (press instanceof MouseEvent e) {
                releases.add(Event.mouseButton(e.button().orElseThrow(), false, pointerX, pointerY));
            }
        }
        return releases;
    }
}
