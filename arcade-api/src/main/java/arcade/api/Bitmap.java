package arcade.api;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pixels that the game computes, and that may differ in every step. A picture that stays the same is cheaper as a
 * {@link Resource#picture(String, Pixels)}.
 */
public final class Bitmap extends Drawable {
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final int[] argb;
    private final int scale;

    private Bitmap(int x, int y, int width, int height, int[] argb, int scale, @Nullable Glyph glyph) {
        super(glyph);
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.argb = argb;
        this.scale = scale;
    }

    /**
     * Returns a copy of the pixels as they are now, so the game can go on drawing in the same array. Alpha counts: an
     * opaque pixel is {@code 0xFFRRGGBB}.
     */
    public static Bitmap of(int x, int y, Pixels pixels) {
        return new Bitmap(x, y, pixels.width(), pixels.height(), pixels.argb().clone(), 1, null);
    }

    /** Returns the same at another position, without copying the pixels. */
    public Bitmap at(int x, int y) {
        return new Bitmap(x, y, width, height, argb, scale, glyph);
    }

    /** Enlarges each pixel by a whole factor, from 1 to 4096. */
    public Bitmap withScale(int scale) {
        return new Bitmap(
                x, y, width, height, argb, Require.within("A bitmap's scale", scale, 1, Pixels.MAX_SIDE), glyph);
    }

    @Override
    public Bitmap withGlyph(Glyph glyph) {
        return new Bitmap(x, y, width, height, argb, scale, glyph);
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    /** Returns the width before scaling. */
    public int width() {
        return width;
    }

    /** Returns the height before scaling. */
    public int height() {
        return height;
    }

    public int scale() {
        return scale;
    }

    /** Returns a new read-only view of the pixels, row by row from the top. */
    public IntBuffer argb() {
        return IntBuffer.wrap(argb).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bitmap that
                && x == that.x
                && y == that.y
                && width == that.width
                && height == that.height
                && scale == that.scale
                && Arrays.equals(argb, that.argb)
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, width, height, scale, Arrays.hashCode(argb), glyph);
    }

    @Override
    public String toString() {
        return "Bitmap " + width + "x" + height + " at " + x + "," + y;
    }
}
