package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A key, named by its position where the display can tell. Prefer buttons, which players can remap. */
public final class KeyEvent extends Event {
    private final Key key;
    private final Action action;
    private final boolean shift;
    private final boolean control;
    private final boolean alt;

    KeyEvent(Key key, Action action, boolean shift, boolean control, boolean alt) {
        this.key = Objects.requireNonNull(key, "key");
        this.action = Objects.requireNonNull(action, "action");
        this.shift = shift;
        this.control = control;
        this.alt = alt;
    }

    /** Says which modifier keys were held. */
    public KeyEvent withModifiers(boolean shift, boolean control, boolean alt) {
        return new KeyEvent(key, action, shift, control, alt);
    }

    public Key key() {
        return key;
    }

    public Action action() {
        return action;
    }

    public boolean shift() {
        return shift;
    }

    public boolean control() {
        return control;
    }

    public boolean alt() {
        return alt;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyEvent that
                && key == that.key
                && action == that.action
                && shift == that.shift
                && control == that.control
                && alt == that.alt;
    }

    @Override
    public int hashCode() {
        return Objects.hash(key, action, shift, control, alt);
    }

    @Override
    public String toString() {
        return action + " key " + (control ? "Ctrl-" : "") + (alt ? "Alt-" : "") + (shift ? "Shift-" : "") + key;
    }
}
