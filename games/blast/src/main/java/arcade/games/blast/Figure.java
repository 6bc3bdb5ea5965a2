package arcade.games.blast;

import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Walker;
import org.jspecify.annotations.Nullable;

/** A bomber or a monster: it moves one cell at a time, and halts on each unless it is sent on. */
abstract sealed class Figure permits Bomber, Monster {
    final Board board;
    final Walker walker;

    /** Nothing but a slab harms it before this step. */
    int safeUntil;

    /** The step in which it was last knocked out or killed. */
    int downAt;

    Figure(Board board, Cell start) {
        this.board = board;
        walker = Walker.smooth(board.blasts.blocks, start, 0, this::canEnter);
        walker.place(start, Direction.DOWN);
    }

    abstract boolean canEnter(Cell cell);

    /** Takes a step at a pace, in a new direction if one is given, and says whether that reached a cell. */
    final boolean advance(@Nullable Direction way, int pace) {
        // Rounded up, so that a cell never takes a step more than the pace.
        walker.setSpeed(Math.ceil(1000.0 * Game.SECOND / pace) / 1000);
        if (way != null) {
            walker.steer(way);
        }
        boolean arrived = walker.step(cell -> walker.stop());
        walker.stop();
        return arrived;
    }

    /** Returns the cell that most of it is in, which is the one that counts for flames and bombs. */
    final Cell cell() {
        return walker.nearestCell();
    }

    final boolean isBetweenCells() {
        return walker.progress() > 0;
    }

    final boolean isSafe() {
        return board.now() < safeUntil;
    }
}
