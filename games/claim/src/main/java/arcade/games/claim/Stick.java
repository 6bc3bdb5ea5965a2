package arcade.games.claim;

import arcade.kit.Game;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The directions that a player wants, newest first. A tap between two nodes is kept for the next one. */
final class Stick {
    private final List<Direction> wishes = new ArrayList<>();
    private final int player;
    private boolean tapPending;

    Stick(int player) {
        this.player = player;
    }

    /** Reads this step's buttons. */
    List<Direction> read(Game game, Predicate<Direction> isAnsweredNow) {
        for (Direction way : Direction.ALL) {
            if (game.wasPressed(way.button(), player)) {
                wishes.remove(way);
                wishes.add(0, way);
                tapPending = true;
            }
        }
        for (int i = wishes.size() - 1; i >= (tapPending ? 1 : 0); i--) {
            if (!game.isHeld(wishes.get(i).button(), player)) {
                wishes.remove(i);
            }
        }
        tapPending = tapPending && !isAnsweredNow.test(wishes.get(0));
        return wishes;
    }

    /** Ignores what is held until it is pressed again, so that a latched direction does not spend the next life too. */
    void forget() {
        wishes.clear();
        tapPending = false;
    }
}
