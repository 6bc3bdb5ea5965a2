package arcade.display.terminal;

import arcade.api.Frame;
import arcade.display.terminal.cells.Output;
import arcade.display.terminal.graphics.ImageTiles;
import arcade.display.terminal.graphics.Placement;

/** Shows the same pixels as a window. */
final class PixelScreen implements Screen {
    private final ImageTiles tiles;
    private final Placement place;
    private final int width;
    private final int height;
    private boolean cleared;

    /** Makes a screen for frames of this width and height. */
    PixelScreen(ImageTiles tiles, int width, int height) {
        this.tiles = tiles;
        place = tiles.placement();
        this.width = width;
        this.height = height;
    }

    @Override
    public void draw(Frame frame, Output out) {
        if (!cleared) {
            cleared = true;
            out.ascii("\033[0;48;5;16m\033[2J");
        }
        tiles.draw(frame.pixels(), out);
    }

    @Override
    public int pixelX(int column) {
        return (int) Math.floor((column - place.left() + 0.5) * place.cellWidth() * width / place.width());
    }

    @Override
    public int pixelY(int column, int row) {
        return (int) Math.floor((row - place.top() + 0.5) * place.cellHeight() * height / place.height());
    }

    @Override
    public String erasure() {
        return tiles.erasure();
    }
}
