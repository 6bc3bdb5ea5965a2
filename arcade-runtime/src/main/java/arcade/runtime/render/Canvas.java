package arcade.runtime.render;

import arcade.api.Area;

/** Premultiplied pixels, and the clip that all painting on them keeps to. Colours given to it are premultiplied. */
final class Canvas {
    /** From this length on, a library call copies a row faster than a loop. */
    private static final int LONG_ROW = 24;

    final int[] pixels;
    final int width;
    final int height;
    int left;
    int top;
    int right;
    int bottom;

    private final Mask mask = new Mask();
    private int[] scratch = new int[0];

    Canvas(int width, int height) {
        this(new int[width * height], width, height);
    }

    /** Makes another clip over the same pixels, for another thread. */
    Canvas(int[] pixels, int width, int height) {
        this.pixels = pixels;
        this.width = width;
        this.height = height;
        this.right = width;
        this.bottom = height;
    }

    /** Clips to an area, which must lie on the canvas. */
    void clip(Area area) {
        left = area.x();
        top = area.y();
        right = left + area.width();
        bottom = top + area.height();
    }

    /** Clips to the part of an area that a figure may paint. */
    void clip(Area area, PlacedFigure placed) {
        left = Math.max(area.x(), placed.left);
        top = Math.max(area.y(), placed.top);
        right = Math.min(area.x() + area.width(), placed.right);
        bottom = Math.min(area.y() + area.height(), placed.bottom);
    }

    int clipX(long x) {
        return Box.clamp(x, left, right);
    }

    int clipY(long y) {
        return Box.clamp(y, top, bottom);
    }

    /** Returns an array of at least this length, holding anything, good until the next call. */
    int[] scratch(int length) {
        if (scratch.length < length) {
            scratch = new int[length];
        }
        return scratch;
    }

    /** Returns an empty mask over the clip, good until the next call. */
    Mask mask() {
        mask.reset(left, top, right, bottom);
        return mask;
    }

    void fill(long left, long top, long right, long bottom, int color) {
        int from = clipX(left);
        int to = clipX(right);
        int first = clipY(top);
        int end = clipY(bottom);
        if (from >= to || first >= end) {
            return;
        }
        span(first, from, to, color);
        boolean copy = Argb.isOpaque(color) && to - from >= LONG_ROW;
        for (int y = first + 1; y < end; y++) {
            if (copy) {
                System.arraycopy(pixels, first * width + from, pixels, y * width + from, to - from);
            } else {
                span(y, from, to, color);
            }
        }
    }

    /** Paints part of a row, which the caller has clipped. */
    void span(int y, int from, int to, int color) {
        int[] target = pixels;
        int end = y * width + to;
        if (Argb.isOpaque(color)) {
            for (int i = y * width + from; i < end; i++) {
                target[i] = color;
            }
        } else {
            for (int i = y * width + from; i < end; i++) {
                target[i] = Argb.over(color, target[i]);
            }
        }
    }
}
