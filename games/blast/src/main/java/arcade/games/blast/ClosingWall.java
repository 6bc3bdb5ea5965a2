package arcade.games.blast;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Sudden death: slabs that land one by one, in a spiral from the edges, until only the middle is left. */
final class ClosingWall {
    /** The steps for which a slab's shadow shows before it lands. */
    static final int WARNING = 60;

    /** The cells of the middle, which is seven by five. */
    private static final int SPARED = 35;

    private final Deque<Cell> waiting = new ArrayDeque<>();
    private final int[] due = new int[Grid.SIZE];
    private boolean started;

    ClosingWall(Maze<Block> blocks) {
        Arrays.fill(due, Forecast.NEVER);
        boolean[] passed = new boolean[Grid.SIZE];
        Cell cell = new Cell(0, 0);
        Direction way = Direction.RIGHT;
        for (int i = 0; i < Grid.SIZE - SPARED; i++) {
            passed[Grid.index(cell)] = true;
            if (blocks.get(cell) != Block.BRICK) {
                waiting.add(cell);
            }
            if (!Grid.contains(cell.next(way)) || passed[Grid.index(cell.next(way))]) {
                way = way.turned(1);
            }
            cell = cell.next(way);
        }
    }

    /** Times the slabs that have yet to land: the next at a step, and the rest so many steps apart. */
    void schedule(int first, int interval) {
        started = true;
        int step = first;
        for (Cell cell : waiting) {
            due[Grid.index(cell)] = step;
            step += interval;
        }
    }

    /** Returns the cell on which a slab lands in this step, if one does. */
    @Nullable
    Cell land(int now) {
        return !waiting.isEmpty() && dueAt(waiting.getFirst()) <= now ? waiting.removeFirst() : null;
    }

    int dueAt(Cell cell) {
        return due[Grid.index(cell)];
    }

    boolean isComplete() {
        return waiting.isEmpty();
    }

    boolean hasStarted() {
        return started;
    }
}
