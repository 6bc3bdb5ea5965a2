package arcade.display.terminal.cells;

/** Remembers where the terminal's cursor is, and moves it with the fewest bytes. */
final class Cursor {
    private static final int UNKNOWN = -1;

    /** More backspaces or line feeds than this are no shorter than a control sequence. */
    private static final int MAX_REPEATS = 3;

    private int column;
    private int row = UNKNOWN;

    /** Returns how far to the right of the cursor a cell is, or a negative number if it is not to the right. */
    int distanceTo(int toColumn, int toRow) {
        return toRow == row ? toColumn - column : UNKNOWN;
    }

    /** Notes that a character one cell wide was written. */
    void advance() {
        column++;
    }

    /** Notes that terminals differ on where the cursor is now. */
    void forget() {
        row = UNKNOWN;
    }

    void moveTo(int toColumn, int toRow, Output out) {
        int right = toColumn - column;
        int down = toRow - row;
        if (row != UNKNOWN && (down == 0 || relativeLength(right, down) < absoluteLength(toColumn, toRow))) {
            move(right, 'C', out);
            repeatOrMove(-right, '\b', 'D', out);
            repeatOrMove(down, '\n', 'B', out);
            move(-down, 'A', out);
        } else if (toColumn == 0) {
            out.counted(toRow + 1, 'H');
        } else {
            out.moveTo(toColumn, toRow);
        }
        column = toColumn;
        row = toRow;
    }

    private static void move(int cells, char command, Output out) {
        if (cells > 0) {
            out.counted(cells, command);
        }
    }

    /** Moves in a direction that also has a control character, which goes one cell. */
    private static void repeatOrMove(int cells, char control, char command, Output out) {
        if (cells > MAX_REPEATS) {
            out.counted(cells, command);
            return;
        }
        for (int i = 0; i < cells; i++) {
            out.put(control);
        }
    }

    private static int relativeLength(int right, int down) {
        return length(Math.abs(right), right < 0) + length(Math.abs(down), down > 0);
    }

    private static int length(int cells, boolean hasControl) {
        if (cells == 0 || (hasControl && cells <= MAX_REPEATS)) {
            return cells;
        }
        return cells == 1 ? 3 : 3 + digits(cells);
    }

    private static int absoluteLength(int column, int row) {
        return column == 0 ? length(row + 1, false) : 4 + digits(row + 1) + digits(column + 1);
    }

    private static int digits(int number) {
        return number < 10 ? 1 : number < 100 ? 2 : 3;
    }
}
