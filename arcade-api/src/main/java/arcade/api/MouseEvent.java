package arcade.api;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The mouse, in the pixels of the game's screen. It may lie outside the screen. */
public final class MouseEvent extends Event {
    /** What the mouse did. */
    public enum Kind {
        MOVE,
        PRESS,
        RELEASE,
        WHEEL
    }

    private final Kind kind;
    private final int x;
    private final int y;
    private final @Nullable MouseButton button;
    private final int wheel;

    MouseEvent(Kind kind, int x, int y, @Nullable MouseButton button, int wheel) {
        this.kind = Objects.requireNonNull(kind, "kind");
        this.x = x;
        this.y = y;
        this.button = button;
        this.wheel = wheel;
    }

    public Kind kind() {
        return kind;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    /** Returns the button of a press or a release. */
    public Optional<MouseButton> button() {
        return Optional.ofNullable(button);
    }

    /** Returns the notches that the wheel turned: positive is away from the player. */
    public int wheel() {
        return wheel;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MouseEvent that
                && kind == that.kind
                && x == that.x
                && y == that.y
                && Objects.equals(button, that.button)
                && wheel == that.wheel;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, x, y, button, wheel);
    }

    @Override
    public String toString() {
        return "mouse " + kind + " " + (button != null ? button : wheel) + " at " + x + "," + y;
    }
}
