package arcade.games.snake;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;

/**
 * What a {@link Computer} sees of a garden before one move. It searches arrays of its own, as the kit's routes know
 * nothing of ice and holes.
 */
final class Survey {
    private static final int NOWHERE = -1;

    /** What lies one way: the cells of room, up to those wanted; whether the move is safe; the moves to the goal. */
    record Outlook(int room, boolean safe, int distance) {
        boolean isBetterThan(Outlook other) {
            return room != other.room ? room > other.room : safe != other.safe ? safe : distance < other.distance;
        }
    }

    private final Garden garden;
    private final Maze<Ground> maze;
    private final int columns;
    private final int rows;
    private final boolean[] taken;
    private final boolean[] risky;
    private final int start;

    /** Looks from a snake's head. One that is wary counts the cells next to other heads as not safe. */
    Survey(Garden garden, Snake snake, boolean wary) {
        this.garden = garden;
        maze = garden.maze();
        columns = maze.columns();
        rows = maze.rows();
        taken = new boolean[columns * rows];
        risky = new boolean[taken.length];
        start = exit(index(snake.head()));
        for (Snake other : garden.snakes()) {
            for (Snake.Segment segment : other.body()) {
                taken[index(segment.cell())] |= !other.isGone();
            }
            if (wary && other.index() != snake.index() && !other.hasCrashed()) {
                avoid(other.head());
            }
        }
        for (Feature feature : garden.features()) {
            for (Cell danger : feature.dangers()) {
                taken[index(danger)] = true;
                avoid(danger);
            }
        }
    }

    private void avoid(Cell cell) {
        for (Direction side : Direction.ALL) {
            risky[neighbour(index(cell), side)] = true;
        }
    }

    /** Searches from the first move one way, until it has found the goal and the room wanted. */
    Outlook look(Direction way, Cell goal, int wanted) {
        int first = move(start, way);
        if (first == NOWHERE) {
            return new Outlook(0, false, Integer.MAX_VALUE);
        }
        int target = index(goal);
        int[] moves = new int[taken.length];
        int[] queue = new int[taken.length];
        int found = 1;
        queue[0] = first;
        moves[first] = 1;
        for (int i = 0; i < found && (found < wanted || moves[target] == 0); i++) {
            for (int side = 0; side < Direction.ALL.size(); side++) {
                int next = move(queue[i], Direction.ALL.get(side));
                if (next != NOWHERE && moves[next] == 0 && ground(next) != Ground.WARNING) {
                    moves[next] = moves[queue[i]] + 1;
                    queue[found++] = next;
                }
            }
        }
        boolean safe = !risky[first] && ground(first) != Ground.WARNING;
        return new Outlook(Math.min(found, wanted), safe, moves[target] == 0 ? Integer.MAX_VALUE : moves[target]);
    }

    /** Returns the next cell from which a snake can turn, or {@link #NOWHERE} if it crashes first. */
    private int move(int from, Direction way) {
        int at = from;
        Ground ground;
        do {
            at = neighbour(at, way);
            ground = ground(at);
            if (taken[at] || ground.isSolid()) {
                return NOWHERE;
            }
        } while (ground == Ground.ICE);
        return ground == Ground.HOLE ? exit(at) : at;
    }

    private int exit(int at) {
        return ground(at) == Ground.HOLE ? index(garden.otherHole(new Cell(at % columns, at / columns))) : at;
    }

    private int neighbour(int at, Direction side) {
        return (at / columns + side.dy() + rows) % rows * columns + (at + side.dx() + columns) % columns;
    }

    private Ground ground(int at) {
        return maze.get(at % columns, at / columns);
    }

    private int index(Cell cell) {
        return cell.row() * columns + cell.column();
    }
}
