package arcade.runtime.render;

import java.util.Arrays;

/**
 * The visible pixels of a small bitmap as one list, each with its place on a canvas of one width. Two long loops over
 * it are much quicker than three short ones for every row.
 */
final class SparseBitmap {
    /** The widest and highest bitmap that gains by it. */
    static final int MAX_SIDE = 32;

    final int stride;

    /** The low half of an entry is the pixel, and the high half its distance from the corner. */
    private final long[] entries;

    /** Where each row's opaque and translucent pixels start, and where the last row's end. */
    private final int[] opaque;

    private final int[] translucent;

    SparseBitmap(int[] pixels, int width, int stride) {
        this.stride = stride;
        long[] all = new long[pixels.length];
        opaque = list(pixels, width, true, all, 0);
        translucent = list(pixels, width, false, all, opaque[opaque.length - 1]);
        entries = Arrays.copyOf(all, translucent[translucent.length - 1]);
    }

    private int[] list(int[] pixels, int width, boolean solid, long[] into, int start) {
        int[] rows = new int[pixels.length / width + 1];
        rows[0] = start;
        for (int i = 0, end = start; i < pixels.length; i++) {
            if (pixels[i] != 0 && Argb.isOpaque(pixels[i]) == solid) {
                long place = (long) (i / width) * stride + i % width;
                into[end++] = (place << 32) | Integer.toUnsignedLong(pixels[i]);
            }
            rows[i / width + 1] = end;
        }
        return rows;
    }

    /** Paints from one row up to another. */
    void paint(int[] target, int corner, int fromRow, int toRow) {
        for (int i = opaque[fromRow], end = opaque[toRow]; i < end; i++) {
            target[corner + (int) (entries[i] >> 32)] = (int) entries[i];
        }
        for (int i = translucent[fromRow], end = translucent[toRow]; i < end; i++) {
            int place = corner + (int) (entries[i] >> 32);
            target[place] = Argb.over((int) entries[i], target[place]);
        }
    }
}
