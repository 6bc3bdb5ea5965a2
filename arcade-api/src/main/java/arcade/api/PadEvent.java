package arcade.api;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A gamepad or joystick, from a display to the cabinet. Games get {@link ButtonEvent}s instead. */
public final class PadEvent extends Event {
    /** What the pad did. */
    public enum Kind {
        CONNECT,
        DISCONNECT,
        PRESS,
        RELEASE
    }

    private final Kind kind;
    private final int pad;
    private final String identity;
    private final @Nullable PadButton button;

    PadEvent(Kind kind, int pad, String identity, @Nullable PadButton button) {
        this.kind = Objects.requireNonNull(kind, "kind");
        this.pad = pad;
        this.identity = Objects.requireNonNull(identity, "identity");
        this.button = button;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the display's number for the pad, which holds until it is disconnected. */
    public int pad() {
        return pad;
    }

    /** Returns, on connection, a name that is the same when this device is plugged in again. */
    public String identity() {
        return identity;
    }

    /** Returns the button of a press or a release. */
    public Optional<PadButton> button() {
        return Optional.ofNullable(button);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PadEvent that
                && kind == that.kind
                && pad == that.pad
                && identity.equals(that.identity)
                && Objects.equals(button, that.button);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, pad, identity, button);
    }

    @Override
    public String toString() {
        return "pad " + pad + " " + kind + " " + (button != null ? button : identity);
    }
}
