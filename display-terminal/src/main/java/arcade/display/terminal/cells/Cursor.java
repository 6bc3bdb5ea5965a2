package arcade.display.terminal.cells;

/** Remembers where the terminal's cursor is, and moves it with the fewest bytes. */
final class Cursor {
    private static final int UNKNOWN = -1;

    /** More backspaces than this are no shorter than a control sequence. */
    private static final int MAX_BACKSPACES = 3;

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
            // No line feed goes down: a tty that a shell has taken out of raw mode would add a carriage return.
            move(down, 'B', 'A', out);
            moveAcross(right, out);
        } else if (toColumn == 0) {
            out.counted(toRow + 1, 'H');
        } else {
            out.moveTo(toColumn, toRow);
        }
        column = toColumn;
        row = toRow;
    }

    private static void moveAcross(int right, Output out) {
        if (isBackspaces(right)) {
            for (int i = right; i < 0; i++) {
                out.put('\b');
            }
        } else {
            move(right, 'C', 'D', out);
        }
    }

    private static void move(int cells, char forwards, char backwards, Output out) {
        if (cells != 0) {
            out.counted(Math.abs(cells), cells > 0 ? forwards : backwards);
        }
    }

    private static boolean isBackspaces(int right) {
        return right < 0 && right >= -MAX_BACKSPACES;
    }

    private static int relativeLength(int right, int down) {
        return (isBackspaces(right) ? -right : countedLength(Math.abs(right))) + countedLength(Math.abs(down));
    }

    private static int absoluteLength(int column, int row) {
        return column == 0 ? countedLength(row + 1) : 4 + digits(row + 1) + digits(column + 1);
    }

    private static int countedLength(int count) {
        return count == 0 ? 0 : count == 1 ? 3 : 3 + digits(count);
    }

    private static int digits(int number) {
        return number < 10 ? 1 : number < 100 ? 2 : 3;
    }
}
