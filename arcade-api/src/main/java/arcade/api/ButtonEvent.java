package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A cabinet button, which the cabinet maps from keys and pads. */
public final class ButtonEvent extends Event {
    private final Button button;
    private final Action action;
    private final int player;

    ButtonEvent(Button button, Action action, int player) {
        this.button = Objects.requireNonNull(button, "button");
        this.action = Objects.requireNonNull(action, "action");
        this.player = player;
    }

    public Button button() {
        return button;
    }

    public Action action() {
        return action;
    }

    /** Returns the player, counted from 1. */
    public int player() {
        return player;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ButtonEvent that
                && button == that.button
                && action == that.action
                && player == that.player;
    }

    @Override
    public int hashCode() {
        return Objects.hash(button, action, player);
    }

    @Override
    public String toString() {
        return action + " " + button + " " + player;
    }
}
