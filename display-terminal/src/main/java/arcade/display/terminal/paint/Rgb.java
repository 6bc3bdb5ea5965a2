package arcade.display.terminal.paint;

/** Arithmetic on colours of the form {@code 0xRRGGBB}. */
final class Rgb {
    static final int WHITE = 0xFFFFFF;
    static final int OPAQUE = 0xFF << 24;

    private Rgb() {}

    static int red(int rgb) {
        return rgb >> 16 & 0xFF;
    }

    static int green(int rgb) {
        return rgb >> 8 & 0xFF;
    }

    static int blue(int rgb) {
        return rgb & 0xFF;
    }

    static int of(int red, int green, int blue) {
        return red << 16 | green << 8 | blue;
    }

    /** Lays a colour with alpha over an opaque one. */
    static int over(int argb, int ground) {
        int alpha = argb >>> 24;
        return mix(ground, argb, alpha + (alpha >> 7));
    }

    /** Adds a colour, times its alpha, to an opaque one. */
    static int add(int argb, int ground) {
        int light = over(argb, 0);
        return of(
                Math.min(255, red(light) + red(ground)),
                Math.min(255, green(light) + green(ground)),
                Math.min(255, blue(light) + blue(ground)));
    }

    /** Returns a colour between two, for a weight from 0 to 256. */
    static int mix(int from, int to, int weight) {
        int redBlue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
        int green = (from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight;
        return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
    }

    /** Returns how light a colour looks, from 0 to 255. */
    static int luma(int rgb) {
        return (77 * red(rgb) + 150 * green(rgb) + 29 * blue(rgb)) >> 8;
    }

    static int strongest(int rgb) {
        return Math.max(red(rgb), Math.max(green(rgb), blue(rgb)));
    }

    static int weakest(int rgb) {
        return Math.min(red(rgb), Math.min(green(rgb), blue(rgb)));
    }

    static int contrast(int one, int other) {
        return Math.abs(luma(one) - luma(other));
    }

    /** Moves a colour towards white or black, no further than it takes to reach a contrast with its background. */
    static int apart(int ink, int ground, int contrast) {
        if (contrast(ink, ground) >= contrast) {
            return ink;
        }
        int from = luma(ink);
        int level = luma(ground);
        boolean lighter = level < contrast || (from >= level && level + contrast <= 255);
        int weight = lighter
                ? 256 * (level + contrast + 1 - from) / Math.max(1, 255 - from)
                : 256 * (from - level + contrast + 1) / Math.max(1, from);
        return mix(ink, lighter ? WHITE : 0, Math.min(256, weight + 1));
    }
}
