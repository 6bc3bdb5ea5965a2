package arcade.display.terminal.cells;

/**
 * What a terminal should show: for each cell a character and two colours of some {@link Depth}. Cells that look the
 * same are stored the same, so that comparing numbers compares pictures.
 */
public final class Cells {
    public static final int UPPER_HALF = '▀';
    public static final int LOWER_HALF = '▄';

    /** The cell that the wide character to its left runs into. */
    public static final int WIDE_TAIL = 0;

    /** Added to a character to make it bold. */
    public static final int BOLD = 1 << 24;

    /** Added to a character to make it faint. */
    public static final int FAINT = 1 << 25;

    /** Added to a character to swap its colours. */
    public static final int REVERSE = 1 << 26;

    static final int CODE_POINT = BOLD - 1;
    static final int STRIDE = 3;

    /** Character, foreground and background of each cell in turn. */
    final int[] data;

    private final int columns;
    private final int rows;

    /** Makes a grid of blanks in colour 0. */
    public Cells(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        data = new int[columns * rows * STRIDE];
        for (int i = 0; i < data.length; i += STRIDE) {
            data[i] = ' ';
        }
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Sets a cell to a printable character. The caller sets a wide character's tail, with the same colours. */
    public void set(int column, int row, int character, int foreground, int background) {
        int at = index(column, row);
        data[at] = character;
        data[at + 1] = character == ' ' ? background : foreground;
        data[at + 2] = background;
    }

    /** Sets a cell to two square pixels. */
    public void setHalves(int column, int row, int upper, int lower) {
        set(column, row, upper == lower ? ' ' : UPPER_HALF, upper, lower);
    }

    /**
     * Makes a lower half block of each lower half that stands alone between two of one colour. A font's block may fall a
     * pixel short of its cell's edge, and the background that shows there is then the colour next to it.
     */
    void turnLoneHalves() {
        int row = columns * STRIDE;
        for (int at = 0; at + row < data.length; at += STRIDE) {
            int upper = data[at + 1];
            if (data[at] == UPPER_HALF && data[at + row + (data[at + row] == UPPER_HALF ? 1 : 2)] == upper) {
                data[at] = LOWER_HALF;
                data[at + 1] = data[at + 2];
                data[at + 2] = upper;
            }
        }
    }

    public int character(int column, int row) {
        return data[index(column, row)] & CODE_POINT;
    }

    /** Returns which of {@link #BOLD}, {@link #FAINT} and {@link #REVERSE} the cell has. */
    public int style(int column, int row) {
        return data[index(column, row)] & ~CODE_POINT;
    }

    public int foreground(int column, int row) {
        return data[index(column, row) + 1];
    }

    public int background(int column, int row) {
        return data[index(column, row) + 2];
    }

    private int index(int column, int row) {
        return (row * columns + column) * STRIDE;
    }
}
