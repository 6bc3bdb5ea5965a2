package arcade.display.sdl;

import arcade.api.Area;

/** Where and how the game's screen lies in the window's pixels: turned, scaled with its aspect kept, and centred. */
final class Layout {
    /** The brightness that leaves a row as it is. */
    static final int FULL = 256;

    /** The part of each row of game pixels that a scanline's gap covers, and the light that it takes there. */
    private static final double GAP_HEIGHT = 0.4;

    private static final double GAP_DARKNESS = 0.5;

    private final Size game;
    private final Size window;
    private final WindowOptions options;
    private final Area picture;

    Layout(Size game, Size window, WindowOptions options) {
        this.game = game;
        this.window = window;
        this.options = options;
        Size source = source();
        double scale = Math.min((double) window.width() / source.width(), (double) window.height() / source.height());
        if (options.wholeMultiples() && scale >= 1) {
            scale = Math.floor(scale);
        }
        int width = Math.max(1, (int) Math.round(source.width() * scale));
        int height = Math.max(1, (int) Math.round(source.height() * scale));
        picture = Area.of((window.width() - width) / 2, (window.height() - height) / 2, width, height);
    }

    boolean suits(Size game, Size window, WindowOptions options) {
        return this.game.sameAs(game)
                && this.window.sameAs(window)
                && this.options.quarterTurns() == options.quarterTurns()
                && this.options.wholeMultiples() == options.wholeMultiples()
                && this.options.scanlines() == options.scanlines();
    }

    /** Returns the size of the game's screen once it is turned. */
    Size source() {
        return game.turned(options.quarterTurns());
    }

    Size window() {
        return window;
    }

    /** Returns the part of the window that shows the game. */
    Area picture() {
        return picture;
    }

    boolean hasScanlines() {
        return options.scanlines();
    }

    /** Returns the brightness of a row of the picture, up to {@link #FULL}. */
    int brightness(int row) {
        if (!hasScanlines()) {
            return FULL;
        }
        // A line and its gap need two rows, so a smaller picture gets fewer lines than the game has.
        double period = Math.max(2, (double) picture.height() / source().height());
        double inGap = gapAbove(row + 1, period) - gapAbove(row, period);
        return (int) Math.round(FULL * (1 - GAP_DARKNESS * inGap));
    }

    private static double gapAbove(int y, double period) {
        double lines = Math.floor(y / period);
        return period * (lines * GAP_HEIGHT + Math.max(0, y / period - lines - (1 - GAP_HEIGHT)));
    }

    /** Returns the game's pixel under the middle of a window pixel. In the bars it lies outside the game's screen. */
    Point toGame(int windowX, int windowY) {
        Size source = source();
        int x = (int) Math.floor((windowX + 0.5 - picture.x()) * source.width() / picture.width());
        int y = (int) Math.floor((windowY + 0.5 - picture.y()) * source.height() / picture.height());
        return switch (options.quarterTurns()) {
            case 1 -> new Point(y, game.height() - 1 - x);
            case 2 -> new Point(game.width() - 1 - x, game.height() - 1 - y);
            case 3 -> new Point(game.width() - 1 - y, x);
            default -> new Point(x, y);
        };
    }

    record Point(int x, int y) {}
}
