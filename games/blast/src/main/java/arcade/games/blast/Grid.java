package arcade.games.blast;

import arcade.kit.maze.Cell;
import java.util.ArrayList;
import java.util.List;

/** The size that all arenas share, and the numbering of their cells for arrays. */
final class Grid {
    static final int COLUMNS = 13;
    static final int ROWS = 11;
    static final int SIZE = COLUMNS * ROWS;
    static final Cell CENTER = new Cell(COLUMNS / 2, ROWS / 2);

    /** Every cell, in the order of {@link #index}. */
    static final List<Cell> CELLS = cells();

    /** Where each seat starts. The first two are as far apart as can be. */
    static final List<Cell> CORNERS =
            List.of(new Cell(0, 0), new Cell(COLUMNS - 1, ROWS - 1), new Cell(COLUMNS - 1, 0), new Cell(0, ROWS - 1));

    private Grid() {}

    private static List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < SIZE; i++) {
            cells.add(new Cell(i % COLUMNS, i / COLUMNS));
        }
        return List.copyOf(cells);
    }

    static int index(Cell cell) {
        return cell.row() * COLUMNS + cell.column();
    }

    static boolean contains(Cell cell) {
        return cell.column() >= 0 && cell.column() < COLUMNS && cell.row() >= 0 && cell.row() < ROWS;
    }

    /** Returns the cell as far beyond the centre, which is where a warp pad leads. */
    static Cell opposite(Cell cell) {
        return CELLS.get(SIZE - 1 - index(cell));
    }
}
