package arcade.runtime.step;

import arcade.api.Bitmap;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Polygon;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.render.PaintCost;
import arcade.runtime.render.Scene;

/** The most that one step may produce. An instance counts one frame's drawables as they are walked. */
public final class FrameLimits {
    public static final int MAX_SOUNDS = 256;

    private static final int MAX_DRAWABLES = 100_000;
    private static final int MAX_DEPTH = 32;

    /** Keeps a frame's memory in the host within tens of megabytes, on the screen or off it. */
    private static final int MAX_DETAILS = 8_000_000;

    private long drawables;
    private long details;

    /** Counts a list of drawables that lies inside this many groups. */
    public void count(int more, int depth) {
        drawables += more;
        if (drawables > MAX_DRAWABLES) {
            throw new BrokenContract("a frame has more than the limit of 100,000 drawables");
        }
        if (depth > MAX_DEPTH) {
            throw new BrokenContract("groups are nested deeper than the limit of " + MAX_DEPTH);
        }
    }

    /** Counts what one drawable holds, apart from other drawables. */
    public void countDetails(Drawable drawable) {
        if (drawable instanceof TileMap map) {
            details += (long) map.rows() * map.columns();
        } else if (drawable instanceof Polygon polygon) {
            details += polygon.corners();
        } else if (drawable instanceof Bitmap bitmap) {
            details += (long) bitmap.width() * bitmap.height();
        } else if (drawable instanceof Text text) {
            details += text.text().length();
        }
        Glyph glyph = drawable.glyph().orElse(null);
        details += glyph == null ? 0 : glyph.text().length();
        if (details > MAX_DETAILS) {
            throw new BrokenContract(
                    "a frame has more than the limit of 8 million tile cells, corners, characters and pixels of bitmaps");
        }
    }

    /** Refuses a scene that would take too long to paint. Its drawables must have been counted. */
    public static void checkPainting(Scene scene) {
        if (PaintCost.of(scene) > PaintCost.LIMIT) {
            throw new BrokenContract("a frame paints more than the limit of 100 million pixels");
        }
    }

    static void checkSounds(int sounds) {
        if (sounds > MAX_SOUNDS) {
            throw new BrokenContract("a step has " + sounds + " sounds, more than the limit of " + MAX_SOUNDS);
        }
    }
}
