package arcade.core.input;

import arcade.api.Key;
import arcade.api.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A key and the modifiers that must be held with it. */
public record Hotkey(Key key, boolean shift, boolean control, boolean alt) {
    public static Hotkey of(Key key) {
        return new Hotkey(key, false, false, false);
    }

    public static Hotkey of(KeyEvent event) {
        return new Hotkey(event.key(), event.shift(), event.control(), event.alt());
    }

    /** Returns a short name for a screen, such as "Shift-F2". */
    public String label() {
        return prefix().concat(Labels.of(key));
    }

    /** Returns the modifiers as they are written before the key, such as "Ctrl-Shift-". */
    public String prefix() {
        return (control ? "Ctrl-" : "").concat(alt ? "Alt-" : "").concat(shift ? "Shift-" : "");
    }

    int modifiers() {
        return (shift ? 1 : 0) | (control ? 2 : 0) | (alt ? 4 : 0);
    }

    // Written out because the generated methods are slow to link, and these run before the first frame.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hotkey that && key == that.key && modifiers() == that.modifiers();
    }

    @Override
    public int hashCode() {
        return key.hashCode() * 8 + modifiers();
    }
}
