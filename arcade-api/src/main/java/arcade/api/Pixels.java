package arcade.api;

import java.util.Objects;

/** A picture in memory: rows from the top, each pixel {@code 0xAARRGGBB}, not premultiplied. Equal only to itself. */
public final class Pixels {
    /** The greatest width and height. */
    public static final int MAX_SIDE = 4096;

    private final int width;
    private final int height;
    private final int[] argb;

    private Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** Wraps an array of exactly {@code width * height} pixels, without copying it. */
    public static Pixels of(int width, int height, int[] argb) {
        Require.within("A picture's width", width, 0, MAX_SIDE);
        Require.within("A picture's height", height, 0, MAX_SIDE);
        if (argb.length != width * height) {
            throw new IllegalArgumentException("A picture of " + width + "x" + height + " needs " + width * height
                    + " pixels, not " + argb.length);
        }
        return new Pixels(width, height, argb);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the array itself. Do not write to one that you did not make. */
    public int[] argb() {
        return argb;
    }

    /** Returns one pixel. */
    public int argb(int x, int y) {
        return argb[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }
}
