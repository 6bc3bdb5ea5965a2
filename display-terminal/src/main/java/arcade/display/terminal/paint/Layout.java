package arcade.display.terminal.paint;

import arcade.api.Header;
import arcade.api.Text;

/**
 * Where a game's screen lies on the terminal.
 *
 * @param scale blocks per game pixel, where a block is a square half of a cell
 * @param glyphs whether drawables show their glyphs
 */
public record Layout(int left, int top, int columns, int rows, double scale, boolean glyphs) {
    /** The scale at which a character of the built-in font is one cell. */
    static final double NATURAL = 1.0 / Text.CELL_WIDTH;

    private static final int TILE = 16;

    /** How drawables become cells. */
    public enum Style {
        /** Blocks from three columns a tile, and glyphs below that. */
        AUTO,
        GLYPHS,
        BLOCKS
    }

    /** Centres a screen as large as fits, with a whole number of columns to a tile so that all tiles look alike. */
    public static Layout fit(int width, int height, int columns, int rows, Style style) {
        double scale = Math.min((double) columns / width, 2.0 * rows / height);
        if (scale > NATURAL) {
            scale = style == Style.GLYPHS ? NATURAL : Math.floor(scale * TILE + 1e-9) / TILE;
        }
        int usedColumns = Math.max(1, Math.min(columns, (int) Math.round(width * scale)));
        int usedRows = Math.max(1, Math.min(rows, (int) Math.round(height * scale / 2)));
        boolean glyphs = style != Style.BLOCKS && scale <= NATURAL;
        return new Layout((columns - usedColumns) / 2, (rows - usedRows) / 2, usedColumns, usedRows, scale, glyphs);
    }

    /** Returns the fewest columns in which a screen can be played. */
    public static int columnsNeeded(int width) {
        return (Math.min(width, Header.DEFAULT_WIDTH) + Text.CELL_WIDTH - 1) / Text.CELL_WIDTH;
    }

    /** Returns the fewest rows in which a screen can be played. */
    public static int rowsNeeded(int height) {
        return (Math.min(height, Header.DEFAULT_HEIGHT) + Text.CELL_HEIGHT - 1) / Text.CELL_HEIGHT;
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
