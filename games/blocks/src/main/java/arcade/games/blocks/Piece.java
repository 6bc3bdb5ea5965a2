package arcade.games.blocks;

import java.util.ArrayList;
import java.util.List;

/** A shape after 0 to 3 turns to the right, with its pivot at a place. */
record Piece(Shape shape, int turns, int x, int y) {
    /** Returns a new piece, just above the well. */
    static Piece entering(Shape shape) {
        return new Piece(shape, 0, Well.WIDTH / 2 - 1, Well.HEIGHT);
    }

    Piece moved(int dx, int dy) {
        return new Piece(shape, turns, x + dx, y + dy);
    }

    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(4);
        for (Cell cell : shape.cells(turns)) {
            cells.add(new Cell(x + cell.x(), y + cell.y()));
        }
        return cells;
    }
}
