package arcade.kit.maze;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Someone who moves through a maze at their own pace, turns only at cells, and stops at what is not open to them. A
 * walker stands still until it is first steered.
 */
public final class Walker {
    /** One cell, in units such that a speed in thousandths of a cell a second is the advance in one step. */
    private static final int CELL = 60_000;

    private static final int MAX_QUEUED = 3;

    private final Maze<?> maze;
    private final Predicate<Cell> open;
    private final boolean smooth;
    private final Deque<Direction> turns = new ArrayDeque<>();
    private Cell cell;
    private Direction facing = Direction.RIGHT;
    private boolean going;
    private boolean moving;
    private int speed;
    private int progress;

    private Walker(Maze<?> maze, Cell start, Predicate<Cell> open, boolean smooth) {
        this.maze = maze;
        this.open = open;
        this.smooth = smooth;
        this.cell = start;
    }

    /** Returns a walker that glides between cells, and can turn back at any point. */
    public static Walker smooth(Maze<?> maze, Cell start, double cellsPerSecond, Predicate<Cell> open) {
        return new Walker(maze, start, open, true).startAt(start, cellsPerSecond);
    }

    /** Returns a walker that waits out its pace and then jumps a whole cell. */
    public static Walker cellByCell(Maze<?> maze, Cell start, double cellsPerSecond, Predicate<Cell> open) {
        return new Walker(maze, start, open, false).startAt(start, cellsPerSecond);
    }

    private Walker startAt(Cell start, double cellsPerSecond) {
        place(start, facing);
        setSpeed(cellsPerSecond);
        return this;
    }

    /** Puts the walker on a cell, standing still, with no turn in mind. */
    public void place(Cell cell, Direction facing) {
        this.cell = maze.requireInside(cell);
        this.facing = facing;
        stop();
        moving = false;
        progress = 0;
    }

    /** Sets the pace, from 0 to 60 cells a second, to a thousandth. */
    public void setSpeed(double cellsPerSecond) {
        if (!(cellsPerSecond >= 0 && cellsPerSecond <= 60)) {
            throw new IllegalArgumentException(
                    "A walker's speed must be from 0 to 60 cells a second, not " + cellsPerSecond);
        }
        speed = (int) Math.round(cellsPerSecond * 1000);
    }

    /** Goes this way as soon as it is open, and straight on until then. Replaces any turn that is still waiting. */
    public void steer(Direction direction) {
        turns.clear();
        turns.add(direction);
        going = true;
    }

    /**
     * Steers for a player, who may press a little late: a smooth walker that has only just passed an opening on that
     * side goes back to it.
     *
     * @param grace how far past the opening it may be, as a part of a cell
     */
    public void steer(Direction direction, double grace) {
        boolean sideways = direction != facing && direction != facing.opposite();
        if (smooth && sideways && progress() <= grace && canGo(direction)) {
            place(cell, direction);
        }
        steer(direction);
    }

    /**
     * Adds a quarter turn after those that are waiting, of which there may be three. Each takes a move of its own, so
     * quick presses are neither lost nor merged into a reversal. Going on or turning back is ignored.
     *
     * @return whether the turn was added
     */
    public boolean queueTurn(Direction direction) {
        Direction last = turns.isEmpty() ? facing : turns.getLast();
        going = true;
        return direction != last && direction != last.opposite() && turns.size() < MAX_QUEUED && turns.add(direction);
    }

    /** Forgets any turn and stands still: a smooth walker does so on the cell that it is heading for. */
    public void stop() {
        turns.clear();
        going = false;
    }

    /** Advances by one step of the game, and says whether that reached a cell. */
    public boolean step() {
        return step(reached -> {});
    }

    /**
     * Advances by one step of the game, and says whether that reached a cell.
     *
     * @param onArrival told of the cell before the walker chooses its way out, so it can eat there, or steer
     */
    public boolean step(Consumer<Cell> onArrival) {
        return smooth ? glide(onArrival) : jump(onArrival);
    }

    private boolean glide(Consumer<Cell> onArrival) {
        if (progress == 0) {
            moving = chooseWay();
        } else if (turns.peekFirst() == facing.opposite() && open.test(cell)) {
            cell = ahead();
            facing = turns.removeFirst();
            progress = CELL - progress;
        }
        if (!moving) {
            return false;
        }
        progress += speed;
        if (progress < CELL) {
            return false;
        }
        int spare = progress - CELL;
        cell = ahead();
        progress = 0;
        onArrival.accept(cell);
        // With nothing to spare, the choice waits for the next step, and so for that step's input.
        if (spare > 0) {
            moving = chooseWay();
            progress = moving ? spare : 0;
        }
        return true;
    }

    private boolean jump(Consumer<Cell> onArrival) {
        progress += speed;
        if (progress < CELL) {
            return false;
        }
        moving = chooseWay();
        if (!moving) {
            // Rested, so that it answers the next turn at once.
            progress = CELL - speed;
            return false;
        }
        progress -= CELL;
        cell = ahead();
        onArrival.accept(cell);
        return true;
    }

    private boolean chooseWay() {
        if (!turns.isEmpty() && canGo(turns.getFirst())) {
            facing = turns.removeFirst();
            return true;
        }
        return going && canGo(facing);
    }

    /** Says whether the neighbour of {@link #cell} on one side is open to this walker. */
    public boolean canGo(Direction direction) {
        Optional<Cell> next = maze.next(cell, direction);
        return next.isPresent() && open.test(next.get());
    }

    /** Returns the open ways out of {@link #cell} for one that turns back only at a dead end. */
    public List<Direction> waysOn() {
        List<Direction> ways = maze.exits(cell, open);
        if (ways.size() > 1) {
            ways.remove(facing.opposite());
        }
        return ways;
    }

    /** Returns the cell that it last reached or, after turning back, the one that it is moving away from. */
    public Cell cell() {
        return cell;
    }

    /** Returns the cell that it faces, or its own at an edge. */
    public Cell ahead() {
        return maze.next(cell, facing).orElse(cell);
    }

    /** Returns the cell that most of it is in. */
    public Cell nearestCell() {
        return smooth && 2 * progress >= CELL ? ahead() : cell;
    }

    public Direction facing() {
        return facing;
    }

    /** Says whether its latest attempt to move succeeded. */
    public boolean isMoving() {
        return moving;
    }

    /** Returns how much of the present move is done, from 0 up to 1. */
    public double progress() {
        return (double) progress / CELL;
    }

    /** Returns its column: 2.5 is between 2 and 3. In a tunnel it goes half a cell past each edge. */
    public double column() {
        return nearestCell().column() + facing.dx() * pastNearest();
    }

    /** Returns its row, in the manner of {@link #column}. */
    public double row() {
        return nearestCell().row() + facing.dy() * pastNearest();
    }

    private double pastNearest() {
        if (!smooth) {
            return 0;
        }
        return 2 * progress >= CELL ? progress() - 1 : progress();
    }
}
