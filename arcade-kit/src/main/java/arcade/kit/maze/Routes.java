package arcade.kit.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The shortest ways to one goal from every cell, as the maze was when {@link Maze#routesTo} was called. One search
 * serves any number of pursuers, and a pursuer's own cell need not be open.
 */
public final class Routes {
    /** The distance of a cell from which no way leads to the goal. It compares as farther than any other. */
    public static final int UNREACHABLE = Integer.MAX_VALUE;

    private final Maze<?> maze;
    private final int[] distances;
    private final List<Cell> reached = new ArrayList<>();

    Routes(Maze<?> maze, Cell goal, Predicate<Cell> open) {
        this.maze = maze;
        distances = new int[maze.columns() * maze.rows()];
        Arrays.fill(distances, UNREACHABLE);
        distances[maze.index(goal)] = 0;
        reached.add(goal);
        for (int i = 0; i < reached.size(); i++) {
            Cell cell = reached.get(i);
            for (Direction direction : Direction.ALL) {
                Cell next = maze.next(cell, direction).orElse(cell);
                if (distances[maze.index(next)] == UNREACHABLE && open.test(next)) {
                    distances[maze.index(next)] = distances[maze.index(cell)] + 1;
                    reached.add(next);
                }
            }
        }
    }

    /** Returns the number of moves from a cell to the goal, or {@link #UNREACHABLE}. */
    public int distanceFrom(Cell start) {
        if (distances[maze.index(start)] == 0) {
            return 0;
        }
        return directionFrom(start).map(way -> beyond(start, way) + 1).orElse(UNREACHABLE);
    }

    /** Returns the first move of a shortest way; nothing at the goal, or if there is no way. */
    public Optional<Direction> directionFrom(Cell start) {
        Direction best = null;
        int least = distances[maze.index(start)];
        for (Direction direction : Direction.ALL) {
            int distance = beyond(start, direction);
            if (distance < least) {
                least = distance;
                best = direction;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns the cells of a shortest way, with the start and the goal; none if there is no way. */
    public List<Cell> pathFrom(Cell start) {
        List<Cell> path = new ArrayList<>();
        Optional<Cell> at = distanceFrom(start) == UNREACHABLE ? Optional.empty() : Optional.of(start);
        while (at.isPresent()) {
            Cell cell = at.get();
            path.add(cell);
            at = directionFrom(cell).flatMap(way -> maze.next(cell, way));
        }
        return path;
    }

    /** Returns the goal and all open cells that lead to it, nearest first. */
    public List<Cell> cells() {
        return Collections.unmodifiableList(reached);
    }

    private int beyond(Cell cell, Direction direction) {
        Optional<Cell> next = maze.next(cell, direction);
        return next.isPresent() ? distances[maze.index(next.get())] : UNREACHABLE;
    }
}
