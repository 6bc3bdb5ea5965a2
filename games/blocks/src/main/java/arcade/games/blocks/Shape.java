package arcade.games.blocks;

import java.util.ArrayList;
import java.util.List;

/** The seven pieces, with the turns and wall kicks of the Super Rotation System. */
enum Shape {
    I(-1, 0, 1, 0, 2, 0),
    O(1, 0, 0, 1, 1, 1),
    T(-1, 0, 1, 0, 0, 1),
    S(-1, 0, 0, 1, 1, 1),
    Z(1, 0, 0, 1, -1, 1),
    J(-1, 0, 1, 0, -1, 1),
    L(-1, 0, 1, 0, 1, 1);

    // For each orientation, pairs of x and y. A turn tries the old orientation's minus the new one's, in order.
    private static final int[][] OFFSETS = {
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
        {0, 0, 1, 0, 1, -1, 0, 2, 1, 2},
        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
        {0, 0, -1, 0, -1, -1, 0, 2, -1, 2}
    };
    private static final int[][] I_OFFSETS = {
        {0, 0, -1, 0, 2, 0, -1, 0, 2, 0},
        {-1, 0, 0, 0, 0, 0, 0, 1, 0, -2},
        {-1, 1, 1, 1, -2, 1, 1, 0, -2, 0},
        {0, 1, 0, 1, 0, 1, 0, -1, 0, 2}
    };
    private static final int[][] O_OFFSETS = {{0, 0}, {0, -1}, {-1, -1}, {-1, 0}};

    @SuppressWarnings("ImmutableEnumChecker") // Filled once, by the constructor.
    private final List<List<Cell>> orientations = new ArrayList<>();

    /** Takes the three cells around the pivot. */
    Shape(int x1, int y1, int x2, int y2, int x3, int y3) {
        List<Cell> cells = List.of(new Cell(0, 0), new Cell(x1, y1), new Cell(x2, y2), new Cell(x3, y3));
        for (int turns = 0; turns < 4; turns++) {
            orientations.add(cells);
            cells = cells.stream().map(Cell::turnedRight).toList();
        }
    }

    /** Returns the cells around the pivot after 0 to 3 turns to the right. */
    List<Cell> cells(int turns) {
        return orientations.get(turns);
    }

    /** Returns how far the pivot may move in a turn, in the order of trying. */
    List<Cell> kicks(int from, int to) {
        int[][] offsets = this == I ? I_OFFSETS : this == O ? O_OFFSETS : OFFSETS;
        List<Cell> kicks = new ArrayList<>();
        for (int i = 0; i < offsets[from].length; i += 2) {
            kicks.add(new Cell(offsets[from][i] - offsets[to][i], offsets[from][i + 1] - offsets[to][i + 1]));
        }
        return kicks;
    }
}
