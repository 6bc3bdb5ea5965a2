package arcade.games.snake;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Walker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One snake: a head that walks, and a body that follows it. */
final class Snake {
    static final int START_LENGTH = 4;

    /** How long a crashed snake stays in the way. */
    static final int WRECK_STEPS = 40;

    /** A cell of the body, and the way the head was going when it came there. */
    record Segment(Cell cell, Direction heading) {}

    private final int index;
    private final Walker walker;
    private final List<Segment> body = new ArrayList<>();
    private @Nullable Segment vacated;
    private int growth;
    private double pace = 1;
    private boolean crashed;
    private int stepsSinceCrash;

    Snake(int index, Maze<Ground> maze, Cell head, Direction heading) {
        this.index = index;
        // Only ice holds the walker back, from turning. Running into things is for the garden to judge.
        walker = Walker.cellByCell(
                maze, head, 0, next -> maze.get(head()) != Ground.ICE || next.equals(head().next(heading())));
        for (int i = 0; i < START_LENGTH; i++) {
            body.add(new Segment(head.next(heading, -i), heading));
        }
        continueFrom(head);
    }

    /** Makes the next move start from another cell, as at the far end of a burrow. */
    void continueFrom(Cell cell) {
        Direction heading = body.get(0).heading();
        walker.place(cell, heading);
        walker.queueTurn(heading);
    }

    /** Sets its speed as a share of the garden's. */
    void setPace(double pace) {
        this.pace = pace;
    }

    /** Asks for a turn, and says whether it will be made. Quick turns wait for a move each. */
    boolean turn(Direction direction) {
        return !crashed && walker.queueTurn(direction);
    }

    /** Keeps the tail where it is for some moves. */
    void grow(int cells) {
        growth += cells;
    }

    /** Advances by one step, and says whether the snake moved to a new cell. */
    boolean step(double cellsPerSecond) {
        if (crashed) {
            stepsSinceCrash++;
            return false;
        }
        walker.setSpeed(pace * cellsPerSecond);
        if (!walker.step()) {
            return false;
        }
        body.add(0, new Segment(walker.cell(), walker.facing()));
        vacated = growth > 0 ? null : body.remove(body.size() - 1);
        growth = Math.max(0, growth - 1);
        return true;
    }

    /** Takes the last move back, so that the snake lies against what it hit. */
    void crash() {
        body.remove(0);
        if (vacated != null) {
            body.add(vacated);
        }
        vacated = null;
        crashed = true;
    }

    /** Returns how many segments lie on a cell. */
    int segmentsOn(Cell cell) {
        int count = 0;
        for (Segment segment : body) {
            count += segment.cell().equals(cell) ? 1 : 0;
        }
        return isGone() ? 0 : count;
    }

    /** Returns its place among the garden's snakes, which for a person's is the player's number less one. */
    int index() {
        return index;
    }

    Cell head() {
        return body.get(0).cell();
    }

    Direction heading() {
        return walker.facing();
    }

    /** Returns the segments, head first. */
    List<Segment> body() {
        return body;
    }

    /** Returns the segment that the tail left in the last move, unless the snake grew. */
    @Nullable
    Segment vacated() {
        return vacated;
    }

    /** Returns how far it has slid into the cells of its last move, from 0 to 1. */
    double slide() {
        return walker.isMoving() && !crashed ? walker.progress() : 1;
    }

    boolean hasCrashed() {
        return crashed;
    }

    int stepsSinceCrash() {
        return stepsSinceCrash;
    }

    /** Says whether it has crashed and since been cleared away. */
    boolean isGone() {
        return stepsSinceCrash >= WRECK_STEPS;
    }
}
