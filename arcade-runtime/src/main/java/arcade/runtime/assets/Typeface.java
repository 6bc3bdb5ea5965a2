package arcade.runtime.assets;

import arcade.api.Area;
import arcade.api.Pixels;
import java.io.IOException;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A font, from which letters are drawn as they are needed. */
public interface Typeface {
    int NO_LETTER = Integer.MIN_VALUE;

    /** In the font's units. */
    record Metrics(int ascent, int lineHeight, int unitsPerEm) {}

    /** The box around a letter, from the pen on the baseline, and the alpha of each of its pixels by its index. */
    record Coverage(Area box, IntUnaryOperator alpha) {}

    Metrics metrics();

    /** Returns how far a character moves the pen, in the font's units, or {@link #NO_LETTER}. */
    int advance(int codePoint);

    /**
     * Returns the contours of a character that the font has, in its units and with y upwards. A contour is a point and then
     * segments, each with up to two control points and an end. A point is an x and a y, and an empty array separates contours.
     */
    List<int[]> outline(int codePoint);

    /** Draws a character that the font has, at so many pixels to the unit. */
    Coverage cover(int codePoint, float scale) throws IOException;

    /**
     * Returns a character for lines of this height, or null if the font does not have it.
     *
     * @param grid the pixels to the em of a pixel font, or 0 for a font whose letters fill the line
     */
    default @Nullable Letter draw(int size, int grid, int codePoint) throws IOException {
        int advance = advance(codePoint);
        if (advance == NO_LETTER) {
            return null;
        }
        Metrics font = metrics();
        boolean sharp = grid > 0 && size >= grid;
        float scale = grid == 0
                ? (float) size / font.lineHeight
                : (float) (sharp ? size - size % grid : size) / font.unitsPerEm;
        int baseline = Math.round(font.ascent * scale + (grid == 0 ? 0 : (size - font.lineHeight * scale) / 2));
        Coverage drawn = cover(codePoint, scale);
        int[] argb = new int[drawn.box.width() * drawn.box.height()];
        for (int i = 0; i < argb.length; i++) {
            // Where the em is no multiple of the grid, outlines are a little off it.
            int alpha = drawn.alpha.applyAsInt(i);
            argb[i] = ((sharp ? alpha / 128 * 255 : alpha) << 24) | 0xFFFFFF;
        }
        Pixels pixels = Pixels.of(drawn.box.width(), drawn.box.height(), argb);
        return new Letter(pixels, drawn.box.x(), baseline + drawn.box.y(), Math.round(advance * scale));
    }
}
