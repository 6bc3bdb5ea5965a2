package arcade.kit.input;

import arcade.api.Button;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Repeats a held button at the game's own timing, for each player. Of several held buttons, such as left and right, the
 * one that was pressed last counts. When that is let go, the one before it repeats after the delay.
 */
public final class KeyRepeat {
    private final int delay;
    private final int interval;
    private final List<Button> buttons;
    private final Map<Integer, Player> players = new HashMap<>();

    /**
     * Makes one for some buttons.
     *
     * @param delay the steps from a press to its first repeat. Some terminals hold a tap for 7, so give 8 or more
     * @param interval the steps from one repeat to the next
     */
    public KeyRepeat(int delay, int interval, Button... buttons) {
        if (delay < 1 || interval < 1) {
            throw new IllegalArgumentException(
                    "A delay and an interval are at least 1 step, not " + delay + " and " + interval);
        }
        this.delay = delay;
        this.interval = interval;
        this.buttons = List.of(buttons);
    }

    /** Call it once a step for each player, counted from 1. Returns the button that was pressed or repeats in this step. */
    public Optional<Button> step(Game game, int player) {
        return players.computeIfAbsent(player, Player::new).step(game);
    }

    private final class Player {
        private final int player;
        private final List<Button> held = new ArrayList<>();
        private int wait;

        Player(int player) {
            this.player = player;
        }

        Optional<Button> step(Game game) {
            Optional<Button> before = latest();
            Optional<Button> pressed = Optional.empty();
            for (Button button : buttons) {
                if (game.wasPressed(button, player)) {
                    pressed = Optional.of(button);
                    held.remove(button);
                    held.add(button);
                } else if (!held.contains(button)) {
                    held.add(0, button);
                }
                if (!game.isHeld(button, player)) {
                    held.remove(button);
                }
            }
            if (pressed.isPresent() || !latest().equals(before)) {
                wait = delay;
                return pressed;
            }
            if (--wait > 0) {
                return Optional.empty();
            }
            wait = interval;
            return latest();
        }

        private Optional<Button> latest() {
            return held.isEmpty() ? Optional.empty() : Optional.of(held.get(held.size() - 1));
        }
    }
}
