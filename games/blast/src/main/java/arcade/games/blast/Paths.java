package arcade.games.blast;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The cells that a bomber can reach unharmed by the blasts of a forecast, waiting for flames where it must. */
final class Paths {
    /** The steps to spare on either side of a flame. */
    private static final int MARGIN = 4;

    private final Board board;
    private final Forecast forecast;
    private final Predicate<Cell> avoided;
    private final int pace;
    private final int[] arrival = new int[Grid.SIZE];
    private final @Nullable Direction[] firstMove = new Direction[Grid.SIZE];
    private final List<Cell> reached = new ArrayList<>();

    /** Searches breadth first from the bomber's cell, and never enters one that is avoided. */
    Paths(Bomber bomber, Forecast forecast, Predicate<Cell> avoided) {
        this.forecast = forecast;
        this.avoided = avoided;
        board = bomber.board;
        pace = bomber.loadout.pace();
        Arrays.fill(arrival, Forecast.NEVER);
        arrival[Grid.index(bomber.cell())] = board.now();
        reached.add(bomber.cell());
        for (int i = 0; i < reached.size(); i++) {
            for (int way = 0; way < 4; way++) {
                extend(reached.get(i), Direction.ALL.get(way), i == 0);
            }
        }
    }

    private void extend(Cell from, Direction way, boolean first) {
        Cell next = from.next(way);
        // The start may be a warp pad, which the bomb that is being considered would block.
        if (!Grid.contains(next) || next.equals(reached.get(0))) {
            return;
        }
        Cell landing = board.landing(next);
        if (arrival(landing) != Forecast.NEVER || !board.blasts.isFree(next) || avoided.test(landing)) {
            return;
        }
        int departure = arrival(from);
        if (!isPassable(next, departure) || !isPassable(landing, departure)) {
            departure = Math.max(forecast.until(next), forecast.until(landing)) + MARGIN + 1 - pace / 2;
            boolean canWait = departure > arrival(from)
                    && board.blasts.ground(from).isStill()
                    && isSafe(from, arrival(from), departure + pace / 2);
            if (!canWait || !isPassable(next, departure) || !isPassable(landing, departure)) {
                return;
            }
        }
        arrival[Grid.index(landing)] = departure + pace;
        firstMove[Grid.index(landing)] = !first ? firstMove(from) : departure == board.now() ? way : null;
        reached.add(landing);
    }

    /** A bomber counts as on a cell from half way there until half way to the next. */
    private boolean isPassable(Cell cell, int departure) {
        return isSafe(cell, departure + pace / 2, departure + 3 * pace / 2);
    }

    private boolean isSafe(Cell cell, int first, int last) {
        return !forecast.burnsBetween(cell, first - MARGIN, last + MARGIN) && board.wall.dueAt(cell) > last + MARGIN;
    }

    /** Returns the cells, the bomber's own first. */
    List<Cell> reached() {
        return reached;
    }

    int arrival(Cell cell) {
        return arrival[Grid.index(cell)];
    }

    /** Returns the first move towards a cell, or nothing if that is to wait. */
    @Nullable
    Direction firstMove(Cell cell) {
        return firstMove[Grid.index(cell)];
    }

    /** Says whether the bomber could stay on a cell that it reaches. */
    boolean isShelter(Cell cell) {
        Ground ground = board.blasts.ground(cell);
        return ground.isStill() && ground != Ground.VENT && isSafe(cell, arrival(cell), arrival(cell) + Bomb.FUSE + 30);
    }

    /** Returns the shelter that is reached first, if there is one. */
    @Nullable
    Cell nearestShelter() {
        Cell nearest = null;
        for (Cell cell : reached) {
            if ((nearest == null || arrival(cell) < arrival(nearest)) && isShelter(cell)) {
                nearest = cell;
            }
        }
        return nearest;
    }
}
