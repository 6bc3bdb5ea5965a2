package arcade.kit.maze;

import org.jspecify.annotations.Nullable;

/**
 * A place in a grid, which may lie outside any maze.
 *
 * @param column counted from 0 at the left
 * @param row counted from 0 at the top
 */
public record Cell(int column, int row) {
    /** Returns the neighbour on one side. {@link Maze#next} also knows of edges and tunnels. */
    public Cell next(Direction direction) {
        return next(direction, 1);
    }

    /** Returns the cell some way along a straight line. */
    public Cell next(Direction direction, int distance) {
        return new Cell(column + direction.dx() * distance, row + direction.dy() * distance);
    }

    /** Returns the number of moves to another cell, if nothing were in the way. */
    public int distanceTo(Cell other) {
        return Math.abs(column - other.column) + Math.abs(row - other.row);
    }

    // Written out because linking a record's generated methods would delay a game's first frame.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && column == cell.column && row == cell.row;
    }

    @Override
    public int hashCode() {
        return row * 4099 + column;
    }

    @Override
    public String toString() {
        return "(" + column + ", " + row + ")";
    }
}
