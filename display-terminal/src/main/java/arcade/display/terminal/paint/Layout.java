package arcade.display.terminal.paint;

import arcade.api.Header;
import arcade.api.Text;

/**
 * Where a game's screen lies on the terminal.
 *
 * @param rows of the picture, which may be one more than the terminal has: see {@link RowMerger}
 * @param scale blocks per game pixel, where a block is a square half of a cell
 * @param glyphs whether drawables show their glyphs
 */
public record Layout(int left, int top, int columns, int rows, double scale, boolean glyphs) {
    /** The scale at which a character of the built-in font is one cell. */
    static final double NATURAL = 1.0 / Text.CELL_WIDTH;

    private static final int TILE = 16;

    /** What a status line leaves of the classic 24 rows. */
    private static final int FEWEST_ROWS = Header.DEFAULT_HEIGHT / Text.CELL_HEIGHT - 1;

    /** Centres a screen as large as fits, but no larger than its glyphs are if it shows them. */
    public static Layout fit(int width, int height, int columns, int rows, boolean glyphs) {
        int room = rows == FEWEST_ROWS && height > rows * Text.CELL_HEIGHT ? rows + 1 : rows;
        double largest = largestScale(width, height, columns, room);
        double scale = glyphs ? Math.min(NATURAL, largest) : largest;
        int usedColumns = Math.max(1, Math.min(columns, (int) Math.round(width * scale)));
        int usedRows = Math.max(1, Math.min(room, (int) Math.round(height * scale / 2)));

        return new Layout((columns - usedColumns) / 2, (room - usedRows) / 2, usedColumns, usedRows, scale, glyphs);
    }

    /** Says whether a tile gets three columns or more, from where blocks look better than glyphs. */
    public static boolean hasRoomForBlocks(int width, int height, int columns, int rows) {
        return largestScale(width, height, columns, rows) > NATURAL;
    }

    /** Gives a tile a whole number of columns, so that all tiles look alike. */
    private static double largestScale(int width, int height, int columns, int rows) {
        double scale = Math.min((double) columns / width, 2.0 * rows / height);
        return scale > NATURAL ? Math.floor(scale * TILE + 1e-9) / TILE : scale;
    }

    /** Returns the fewest columns in which a screen can be played. */
    public static int columnsNeeded(int width) {
        return (Math.min(width, Header.DEFAULT_WIDTH) + Text.CELL_WIDTH - 1) / Text.CELL_WIDTH;
    }

    /** Returns the fewest rows in which a screen can be played. */
    public static int rowsNeeded(int height) {
        return Math.min(FEWEST_ROWS, (height + Text.CELL_HEIGHT - 1) / Text.CELL_HEIGHT);
    }

    /** Returns the game pixel in the middle of a terminal's column. */
    public int pixelX(int column) {
        return (int) Math.floor((column - left + 0.5) / scale);
    }

    /** Returns the game pixel in the middle of a terminal's row. */
    public int pixelY(int row) {
        return (int) Math.floor((2 * (row - top) + 1) / scale);
    }
}
