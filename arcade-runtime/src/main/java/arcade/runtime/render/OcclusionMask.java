package arcade.runtime.render;

import java.util.Arrays;

/** A bit for each pixel that something opaque hides, gathered from front to back, to spare painting what is behind. */
final class OcclusionMask {
    /** Strips of 64 columns, each from top to bottom, so that a sprite's rows lie together. */
    private long[] words = new long[0];

    private int height;

    void reset(Canvas canvas) {
        height = canvas.height;
        int size = (canvas.width / Long.SIZE + 2) * height;
        if (words.length != size) {
            words = new long[size];
        }
        for (int strip = canvas.left / Long.SIZE; strip <= canvas.right / Long.SIZE; strip++) {
            Arrays.fill(words, strip * height + canvas.top, strip * height + canvas.bottom, 0);
        }
    }

    /** Says whether any of a figure may show within the canvas's clip, and adds what it hides there. */
    boolean add(PlacedFigure placed, Canvas canvas) {
        SpriteBitmap bitmap = placed.figure.bitmap;
        if (bitmap == null || bitmap.shown.length == 0) {
            return true;
        }
        int cut = (int) (canvas.left - placed.x - placed.figure.left);
        long columns = (-1L >>> (Long.SIZE - (canvas.right - canvas.left))) << cut;
        int first = (int) (canvas.top - placed.y - placed.figure.top);
        int end = first + canvas.bottom - canvas.top;
        int shift = canvas.left % Long.SIZE;
        int near = canvas.left / Long.SIZE * height + canvas.top - first;
        int far = near + height;
        int row = first;
        for (; row < end; row++) {
            long hidden = (words[near + row] >>> shift) | (words[far + row] << 1 << (63 - shift));
            if ((bitmap.shown[row] & columns & ~(hidden << cut)) != 0) {
                break;
            }
        }
        if (row == end) {
            return false;
        }
        for (; row < end; row++) {
            long opaque = (bitmap.opaque[row] & columns) >>> cut;
            words[near + row] |= opaque << shift;
            words[far + row] |= opaque >>> 1 >>> (63 - shift);
        }
        return true;
    }
}
