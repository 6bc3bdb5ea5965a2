package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * From a display to the cabinet: the player can or cannot see and reach it. A loss, which also stands for a suspended
 * or too small terminal, releases everything and pauses the game.
 */
public final class FocusEvent extends Event {
    private final boolean gained;

    FocusEvent(boolean gained) {
        this.gained = gained;
    }

    public boolean gained() {
        return gained;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FocusEvent that && gained == that.gained;
    }

    @Override
    public int hashCode() {
        return Objects.hash(gained);
    }

    @Override
    public String toString() {
        return gained ? "focus gained" : "focus lost";
    }
}
