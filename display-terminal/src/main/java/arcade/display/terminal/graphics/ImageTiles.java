package arcade.display.terminal.graphics;

import arcade.api.Pixels;
import arcade.display.terminal.cells.Output;
import java.util.Arrays;

/** Sends a picture as a grid of small images, each over whole cells, so that a frame costs only those that changed. */
public abstract sealed class ImageTiles permits KittyTiles, SixelTiles {
    final Placement place;
    private final int tileColumns;
    private final int tileRows;
    private int[] shown = new int[0];

    /** One image: its number, and its cells within the placement, up to but not including right and bottom. */
    record Tile(int number, int left, int top, int right, int bottom) {}

    ImageTiles(Placement place, int tileColumns, int tileRows) {
        this.place = place;
        this.tileColumns = tileColumns;
        this.tileRows = tileRows;
    }

    public final Placement placement() {
        return place;
    }

    /** Appends the tiles that differ from the last picture, which was of the same size. */
    public final void draw(Pixels pixels, Output out) {
        boolean first = shown.length == 0;
        int number = 0;
        for (int top = 0; top < place.rows(); top += tileRows) {
            for (int left = 0; left < place.columns(); left += tileColumns) {
                int right = Math.min(place.columns(), left + tileColumns);
                Tile tile = new Tile(number++, left, top, right, Math.min(place.rows(), top + tileRows));
                if (first || differs(pixels, tile)) {
                    out.moveTo(place.left() + left, place.top() + top);
                    send(pixels, tile, out);
                }
            }
        }
        if (first) {
            shown = new int[pixels.argb().length];
        }
        System.arraycopy(pixels.argb(), 0, shown, 0, shown.length);
    }

    /** Returns what removes the images, if text that is written over them does not. */
    public abstract String erasure();

    /** Appends one tile, to be shown at the cursor. */
    abstract void send(Pixels pixels, Tile tile, Output out);

    /** Returns the game's column that lies under one of the terminal's pixels. */
    final int sourceX(Pixels pixels, int x) {
        return x * pixels.width() / place.width();
    }

    final int sourceY(Pixels pixels, int y) {
        return y * pixels.height() / place.height();
    }

    private boolean differs(Pixels pixels, Tile tile) {
        int left = sourceX(pixels, place.x(tile.left()));
        int right = Math.min(pixels.width(), sourceX(pixels, place.x(tile.right())) + 1);
        int bottom = Math.min(pixels.height(), sourceY(pixels, place.y(tile.bottom())) + 1);
        for (int y = sourceY(pixels, place.y(tile.top())); y < bottom; y++) {
            int start = y * pixels.width();
            if (!Arrays.equals(pixels.argb(), start + left, start + right, shown, start + left, start + right)) {
                return true;
            }
        }
        return false;
    }
}
