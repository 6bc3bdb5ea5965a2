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

    /** A cell of the body, and the way the head was going when it came there. */
    record Segment(Cell cell, Direction heading) {}

    private final Walker walker;
    private final List<Segment> body = new ArrayList<>();
    private @Nullable Segment vacated;
    private int growth;
    private boolean crashed;

    Snake(Maze<Ground> maze, Cell head, Direction heading) {
        // Nothing stops the walker: running into things is for the garden to judge.
        walker = Walker.cellByCell(maze, head, 0, anywhere -> true);
        walker.place(head, heading);
        walker.queueTurn(heading);
        for (int i = 0; i < START_LENGTH; i++) {
            body.add(new Segment(head.next(heading, -i), heading));
        }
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
        walker.setSpeed(cellsPerSecond);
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
        return count;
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
}
