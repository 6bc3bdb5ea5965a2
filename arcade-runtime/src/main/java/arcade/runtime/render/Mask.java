package arcade.runtime.render;

import java.util.Arrays;

/** A bit for each pixel of a rectangle. A shape is gathered here so that each of its pixels is blended once. */
final class Mask {
    private long[] words = new long[0];
    private int left;
    private int top;
    private int bottom;
    private int stride;

    void reset(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.bottom = bottom;
        stride = (right - left) / 64 + 1; // with room for a bit at the right edge
        int size = stride * (bottom - top);
        if (words.length < size) {
            words = new long[size];
        } else {
            Arrays.fill(words, 0, size, 0);
        }
    }

    /** Sets the bits of part of a row. */
    void add(int y, int from, int to) {
        int row = (y - top) * stride;
        for (int bit = from - left; bit < to - left; bit = (bit | 63) + 1) {
            int count = Math.min(to - left - bit, 64);
            words[row + (bit >> 6)] |= (-1L >>> (64 - count)) << bit;
        }
    }

    void toggle(int x, int y) {
        words[(y - top) * stride + ((x - left) >> 6)] ^= 1L << (x - left);
    }

    /** Paints the pixels whose bits are set. */
    void paintSet(Canvas canvas, int color) {
        for (int row = 0; row < stride * (bottom - top); row += stride) {
            long carry = 0;
            for (int i = row; i < row + stride; i++) {
                long word = words[i];
                words[i] = word ^ ((word << 1) | carry);
                carry = word >>> 63;
            }
        }
        paintBetween(canvas, color);
    }

    /** Paints each row from its first set bit up to its second, from the third up to the fourth, and so on. */
    void paintBetween(Canvas canvas, int color) {
        for (int y = top; y < bottom; y++) {
            int from = -1;
            for (int i = 0; i < stride; i++) {
                for (long word = words[(y - top) * stride + i]; word != 0; word &= word - 1) {
                    int x = left + 64 * i + Long.numberOfTrailingZeros(word);
                    if (from < 0) {
                        from = x;
                    } else {
                        canvas.span(y, from, x, color);
                        from = -1;
                    }
                }
            }
        }
    }
}
