package arcade.runtime.render;

/** Arithmetic on pixels, two channels to a multiplication. */
final class Argb {
    static final int BLACK = 0xFF000000;
    static final int WHITE = 0xFFFFFFFF;

    /** Every other channel, each with a byte of room above it. */
    static final int PAIR = 0x00FF00FF;

    private Argb() {}

    static boolean isOpaque(int pixel) {
        return pixel >>> 24 == 255;
    }

    /** Lays one premultiplied pixel on another. Exact for alpha 0 and 255, and an opaque background stays opaque. */
    static int over(int pixel, int background) {
        int rest = 256 - (pixel >>> 24);
        return pixel + ((((background & PAIR) * rest) >>> 8) & PAIR) + ((((background >>> 8) & PAIR) * rest) & ~PAIR);
    }

    /** Adds two premultiplied pixels channel by channel, up to 255 in each. */
    static int add(int a, int b) {
        return saturate((a & PAIR) + (b & PAIR)) | (saturate(((a >>> 8) & PAIR) + ((b >>> 8) & PAIR)) << 8);
    }

    private static int saturate(int pair) {
        return (pair | (((pair >>> 8) & 0x00010001) * 255)) & PAIR;
    }

    /** Multiplies all four channels by a number of 255ths, rounding to the nearest. */
    static int fade(int pixel, int amount) {
        int low = (pixel & PAIR) * amount + 0x00800080;
        int high = ((pixel >>> 8) & PAIR) * amount + 0x00800080;
        return (((low + ((low >>> 8) & PAIR)) >>> 8) & PAIR) | ((high + ((high >>> 8) & PAIR)) & ~PAIR);
    }

    static int premultiply(int straight) {
        return fade(straight | BLACK, straight >>> 24);
    }

    /** Undoes {@link #premultiply}, as far as rounding allows. */
    static int straighten(int pixel) {
        int alpha = pixel >>> 24;
        if (alpha == 0 || alpha == 255) {
            return pixel;
        }
        int straight = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            straight |= Math.min(255, (((pixel >>> shift) & 255) * 255 + alpha / 2) / alpha) << shift;
        }
        return straight;
    }

    /** Multiplies two pixels channel by channel. Exact where a channel of the second is 0 or 255. */
    static int multiply(int a, int b) {
        return ((((a >>> 24) * ((b >>> 24) + 1)) & 0xFF00) << 16)
                | ((((a & 0xFF0000) * (((b >>> 16) & 255) + 1)) >>> 8) & 0xFF0000)
                | ((((a & 0xFF00) * (((b >>> 8) & 255) + 1)) >>> 8) & 0xFF00)
                | (((a & 255) * ((b & 255) + 1)) >>> 8);
    }
}
