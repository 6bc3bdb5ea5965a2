package arcade.runtime.render;

/**
 * The visible pixels of a small stamp as one list, each with its place on a canvas of one width. Two long loops over
 * it are much quicker than three short ones for every row.
 */
final class Dots {
    /** The widest and highest stamp that gains by it. */
    static final int MAX_SIDE = 32;

    final int stride;

    /** Opaque pixels come first. The low half of an entry is the pixel, and the high half its distance from the corner. */
    private final long[] dots;

    private final int opaque;

    Dots(int[] pixels, int width, int stride) {
        this.stride = stride;
        int shown = 0;
        int solid = 0;
        for (int pixel : pixels) {
            shown += pixel == 0 ? 0 : 1;
            solid += Argb.isOpaque(pixel) ? 1 : 0;
        }
        dots = new long[shown];
        opaque = solid;
        int copied = 0;
        int blended = solid;
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] != 0) {
                long place = (long) (i / width) * stride + i % width;
                dots[Argb.isOpaque(pixels[i]) ? copied++ : blended++] =
                        (place << 32) | Integer.toUnsignedLong(pixels[i]);
            }
        }
    }

    void paint(int[] target, int corner) {
        for (int i = 0; i < opaque; i++) {
            target[corner + (int) (dots[i] >> 32)] = (int) dots[i];
        }
        for (int i = opaque; i < dots.length; i++) {
            int place = corner + (int) (dots[i] >> 32);
            target[place] = Argb.over((int) dots[i], target[place]);
        }
    }
}
