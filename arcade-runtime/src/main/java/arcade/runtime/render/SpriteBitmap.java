package arcade.runtime.render;

import org.jspecify.annotations.Nullable;

/** Premultiplied pixels, with each row sorted ahead into the part to skip, the part to copy and the parts to blend. */
final class SpriteBitmap {
    private final int[] pixels;
    private final int width;
    private final int height;

    /** Four columns a row: where it starts to show, where its longest opaque run starts and ends, and where it ends. */
    private final int[] runs;

    private final boolean solid;
    private final boolean hides;

    /** Whether so many pixels are translucent that it is quickest to blend them all. */
    private final boolean mostlyTranslucent;

    private @Nullable SparseBitmap sparse;

    /** For each row, a bit for each pixel that shows and for each that is opaque. Empty if rows outgrow a long. */
    final long[] shown;

    final long[] opaque;

    SpriteBitmap(int[] pixels, int width, int height) {
        this.pixels = pixels;
        this.width = width;
        this.height = height;
        runs = new int[4 * height];
        shown = new long[width <= Long.SIZE ? height : 0];
        opaque = new long[shown.length];
        boolean allOpaque = true;
        for (int y = 0; y < height; y++) {
            findRuns(y);
            allOpaque &= runs[4 * y + 2] - runs[4 * y + 1] == width;
        }
        solid = allOpaque;
        int translucent = 0;
        for (int pixel : pixels) {
            translucent += pixel == 0 || Argb.isOpaque(pixel) ? 0 : 1;
        }
        mostlyTranslucent = 3 * translucent > pixels.length;
        long anyOpaque = 0;
        for (int y = 0; y < shown.length; y++) {
            for (int x = 0; x < width; x++) {
                shown[y] |= pixels[y * width + x] == 0 ? 0 : 1L << x;
                opaque[y] |= Argb.isOpaque(pixels[y * width + x]) ? 1L << x : 0;
            }
            anyOpaque |= opaque[y];
        }
        hides = anyOpaque != 0;
    }

    /** Returns about how much memory a bitmap of this size takes. */
    static long bytes(long width, long height) {
        return ((isSmall(width, height) ? 12 : 4) * width + 32) * height;
    }

    private static boolean isSmall(long width, long height) {
        return width <= SparseBitmap.MAX_SIDE && height <= SparseBitmap.MAX_SIDE;
    }

    private void findRuns(int y) {
        int row = y * width;
        int from = 0;
        int to = width;
        while (from < to && pixels[row + from] == 0) {
            from++;
        }
        while (from < to && pixels[row + to - 1] == 0) {
            to--;
        }
        int copyFrom = to;
        int copyTo = to;
        for (int x = from, start = from; x < to; x++) {
            if (!Argb.isOpaque(pixels[row + x])) {
                start = x + 1;
            } else if (x + 1 - start > copyTo - copyFrom) {
                copyFrom = start;
                copyTo = x + 1;
            }
        }
        runs[4 * y] = from;
        runs[4 * y + 1] = copyFrom;
        runs[4 * y + 2] = copyTo;
        runs[4 * y + 3] = to;
    }

    boolean isSolid() {
        return solid;
    }

    /** Says whether any bit of {@link #opaque} is set. */
    boolean hides() {
        return hides;
    }

    /** Paints, with its corner at x and y, the part between the given edges, which the caller has clipped. */
    void paint(Canvas canvas, int x, int y, int left, int top, int right, int bottom) {
        if (mostlyTranslucent) {
            paintTinted(canvas, x, y, left, top, right, bottom, Argb.WHITE);
        } else if (!solid && right - left == width && isSmall(width, height)) {
            // Threads that paint strips of one canvas may each make these; they are immutable and come out alike.
            SparseBitmap known = sparse;
            if (known == null || known.stride != canvas.width) {
                known = new SparseBitmap(pixels, width, canvas.width);
                sparse = known;
            }
            known.paint(canvas.pixels, y * canvas.width + x, top - y, bottom - y);
        } else {
            paintRows(canvas, x, y, left, top, right, bottom);
        }
    }

    /**
     * Paints as {@link #paint} does, multiplied by a premultiplied tint. The background is copied out and back, because
     * the JIT uses vector instructions only in a long loop that has the same index in both arrays.
     */
    void paintTinted(Canvas canvas, int x, int y, int left, int top, int right, int bottom, int tint) {
        int[] background = canvas.scratch(pixels.length);
        int count = right - left;
        int first = (top - y) * width + left - x;
        int end = first + (bottom - top - 1) * width + count;
        int corner = top * canvas.width + left;
        for (int i = first, place = corner; i < end; i += width, place += canvas.width) {
            System.arraycopy(canvas.pixels, place, background, i, count);
        }
        if (2 * count > width) {
            blendInPlace(background, first, end, tint);
        } else {
            for (int i = first; i < end; i += width) {
                blendInPlace(background, i, i + count, tint);
            }
        }
        for (int i = first, place = corner; i < end; i += width, place += canvas.width) {
            System.arraycopy(background, i, canvas.pixels, place, count);
        }
    }

    /** Adds to the canvas what {@link #paintTinted} would lay over it. */
    void add(Canvas canvas, int x, int y, int left, int top, int right, int bottom, int tint) {
        for (int row = top - y; row < bottom - y; row++) {
            int from = Math.max(left - x, runs[4 * row]);
            int to = Math.min(right - x, runs[4 * row + 3]);
            addRow(row * width + from, canvas.pixels, (y + row) * canvas.width + x + from, to - from, tint);
        }
    }

    private void addRow(int source, int[] target, int start, int count, int tint) {
        for (int i = 0; i < count; i++) {
            target[start + i] = Argb.add(Argb.multiply(pixels[source + i], tint), target[start + i]);
        }
    }

    private void blendInPlace(int[] background, int from, int to, int tint) {
        if (tint == Argb.WHITE) {
            blendPlain(pixels, background, from, to);
        } else {
            blendTinted(pixels, background, from, to, tint);
        }
    }

    // Each loop has a method of its own, so that it is compiled only once it has run.

    private static void blendPlain(int[] source, int[] background, int from, int to) {
        for (int i = from; i < to; i++) {
            // JDK 25 compiles this to a loop that takes half as long again unless the background is read first.
            int behind = background[i];
            background[i] = Argb.over(source[i], behind);
        }
    }

    private static void blendTinted(int[] source, int[] background, int from, int to, int tint) {
        for (int i = from; i < to; i++) {
            background[i] = Argb.over(Argb.multiply(source[i], tint), background[i]);
        }
    }

    private void paintRows(Canvas canvas, int x, int y, int left, int top, int right, int bottom) {
        int[] target = canvas.pixels;
        int min = left - x;
        int max = right - x;
        int source = (top - y) * width;
        int start = top * canvas.width + x;
        for (int row = top - y; row < bottom - y; row++, source += width, start += canvas.width) {
            if (solid) {
                System.arraycopy(pixels, source + min, target, start + min, max - min);
                continue;
            }
            int from = Math.max(min, runs[4 * row]);
            int to = Math.min(max, runs[4 * row + 3]);
            int copyFrom = Math.max(from, runs[4 * row + 1]);
            int copyTo = Math.min(to, runs[4 * row + 2]);
            if (copyFrom < copyTo) {
                blend(source + from, target, start + from, copyFrom - from);
                System.arraycopy(pixels, source + copyFrom, target, start + copyFrom, copyTo - copyFrom);
                from = copyTo;
            }
            blend(source + from, target, start + from, to - from);
        }
    }

    private void blend(int source, int[] target, int start, int count) {
        for (int i = 0; i < count; i++) {
            target[start + i] = Argb.over(pixels[source + i], target[start + i]);
        }
    }
}
