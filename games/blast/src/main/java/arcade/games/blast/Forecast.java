package arcade.games.blast;

import arcade.kit.maze.Cell;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** When each cell will burn if nobody does anything more. Several blasts on one cell count as one long one. */
final class Forecast {
    static final int NEVER = Integer.MAX_VALUE / 2;

    private final int[] from = new int[Grid.SIZE];
    private final int[] until = new int[Grid.SIZE];

    /** Runs the bombs to their end, with one more if that is given. */
    Forecast(Blasts blasts, @Nullable Bomb extra) {
        Arrays.fill(from, NEVER);
        Blasts future = blasts.copy(this::note);
        if (extra != null) {
            future.lay(extra);
        }
        while (!future.bombs().isEmpty()) {
            future.step(cell -> false);
        }
    }

    private void note(Blasts.Flame flame) {
        int index = Grid.index(flame.cell());
        from[index] = Math.min(from[index], flame.until() - Blasts.FLAME_STEPS);
        until[index] = flame.until();
    }

    /** Returns the step in which a cell catches fire, which may be past, or {@link #NEVER}. */
    int from(Cell cell) {
        return from[Grid.index(cell)];
    }

    /** Returns the step in which a cell's last flame is out, or 0. */
    int until(Cell cell) {
        return until[Grid.index(cell)];
    }

    boolean threatens(Cell cell) {
        return from(cell) != NEVER;
    }

    boolean burnsBetween(Cell cell, int first, int last) {
        return from(cell) <= last && until(cell) >= first;
    }
}
