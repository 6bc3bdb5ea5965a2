package arcade.display.terminal.graphics;

/**
 * The cells that a game's picture covers, and the size of that picture in the terminal's pixels. The last column and row
 * may be only partly covered.
 */
public record Placement(
        int left, int top, int columns, int rows, int cellWidth, int cellHeight, int width, int height) {
    /** For kitty graphics, which the terminal stretches over whole cells. */
    public static Placement stretched(int width, int height, int columns, int rows, int cellWidth, int cellHeight) {
        double scale = Math.min((double) columns * cellWidth / width, (double) rows * cellHeight / height);
        int across = cells(width, scale, cellWidth);
        int down = cells(height, scale, cellHeight);
        return centred(across * cellWidth, down * cellHeight, columns, rows, cellWidth, cellHeight);
    }

    /** For sixel, which is enlarged before it is sent: by halves, so that the strokes of letters stay regular. */
    public static Placement scaled(int width, int height, int columns, int rows, int cellWidth, int cellHeight) {
        // A picture that reaches the last row makes most terminals scroll.
        int usable = Math.max(1, rows - 1);
        double fit = Math.min((double) columns * cellWidth / width, (double) usable * cellHeight / height);
        double scale = fit < 1 ? fit : Math.floor(2 * fit) / 2;
        int across = Math.max(1, (int) (width * scale));
        int down = Math.max(1, (int) (height * scale));
        return centred(across, down, columns, rows, cellWidth, cellHeight);
    }

    /** Rounds to whole cells, but not to fewer pixels than the game has where there is room for them. */
    private static int cells(int pixels, double scale, int cell) {
        return Math.max(scale < 1 ? 1 : (pixels + cell - 1) / cell, (int) Math.round(pixels * scale / cell));
    }

    private static Placement centred(int width, int height, int columns, int rows, int cellWidth, int cellHeight) {
        int across = (width + cellWidth - 1) / cellWidth;
        int down = (height + cellHeight - 1) / cellHeight;
        return new Placement(
                (columns - across) / 2, (rows - down) / 2, across, down, cellWidth, cellHeight, width, height);
    }

    /** Returns how many of the picture's pixels lie to the left of one of its columns. */
    int x(int column) {
        return Math.min(width, column * cellWidth);
    }

    /** Returns how many of the picture's pixels lie above one of its rows. */
    int y(int row) {
        return Math.min(height, row * cellHeight);
    }
}
