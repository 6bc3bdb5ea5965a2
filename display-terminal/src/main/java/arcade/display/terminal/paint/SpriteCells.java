package arcade.display.terminal.paint;

import arcade.api.Area;
import arcade.api.Pixels;

/**
 * A sprite shrunk to blocks once, so that it keeps its look wherever it goes.
 *
 * @param ink the part of the sprite that is not transparent, in its own pixels
 * @param blocks that part, row by row, with alpha
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record SpriteCells(Area ink, int width, int height, int[] blocks) {
    /** A block shows if it is covered this much, measured against the best covered one, so that some block does. */
    private static final double SHOWING_COVERAGE = 0.45;

    static SpriteCells of(Pixels pixels, double scale) {
        Area ink = inkOf(pixels);
        // A whole tile rounds up, so that no gap opens between it and the next.
        double rounding = ink.width() == pixels.width() && ink.height() == pixels.height() ? 0.75 : 0.5;
        int width = Math.max(1, (int) (ink.width() * scale + rounding));
        int height = Math.max(1, (int) (ink.height() * scale + rounding));
        int[] blocks = new int[ink.isEmpty() ? 0 : width * height];
        float[] coverage = new float[blocks.length];
        float best = 0;
        for (int i = 0; i < blocks.length; i++) {
            int x = ink.x() + i % width * ink.width() / width;
            int y = ink.y() + i / width * ink.height() / height;
            int right = Math.max(x + 1, ink.x() + (i % width + 1) * ink.width() / width);
            int bottom = Math.max(y + 1, ink.y() + (i / width + 1) * ink.height() / height);
            coverage[i] = average(pixels, x, y, right, bottom, blocks, i);
            best = Math.max(best, coverage[i]);
        }
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = coverage[i] >= best * SHOWING_COVERAGE ? blocks[i] : 0;
        }
        return new SpriteCells(ink, width, height, blocks);
    }

    /** Returns the same blocks for a sprite whose pixels are so many times as large. */
    SpriteCells withInkTimes(int factor) {
        Area larger = Area.of(ink.x() * factor, ink.y() * factor, ink.width() * factor, ink.height() * factor);
        return new SpriteCells(larger, width, height, blocks);
    }

    /** Returns the colour of the first block that shows. */
    int colour() {
        for (int block : blocks) {
            if (block != 0) {
                return block;
            }
        }
        return 0;
    }

    /**
     * Stores the mean of the pixels that show, and returns their share. Bright pixels weigh more, as they do for the
     * eye, so that a dark outline does not darken a figure and a small light on a dark tile is not lost.
     */
    private static float average(Pixels pixels, int left, int top, int right, int bottom, int[] blocks, int at) {
        int[] argb = pixels.argb();
        long red = 0;
        long green = 0;
        long blue = 0;
        long weights = 0;
        long alphas = 0;
        int showing = 0;
        for (int y = top; y < bottom; y++) {
            for (int i = y * pixels.width() + left, end = i + right - left; i < end; i++) {
                int pixel = argb[i];
                int alpha = pixel >>> 24;
                long weight = alpha * (48L + Rgb.strongest(pixel));
                red += weight * Rgb.red(pixel);
                green += weight * Rgb.green(pixel);
                blue += weight * Rgb.blue(pixel);
                weights += weight;
                alphas += alpha;
                showing += alpha == 0 ? 0 : 1;
            }
        }
        if (showing > 0) {
            int rgb = Rgb.of((int) (red / weights), (int) (green / weights), (int) (blue / weights));
            blocks[at] = (int) (alphas / showing) << 24 | rgb;
        }
        return (float) showing / ((right - left) * (bottom - top));
    }

    private static Area inkOf(Pixels pixels) {
        int[] argb = pixels.argb();
        int width = pixels.width();
        int left = width;
        int right = 0;
        int top = -1;
        int bottom = -1;
        for (int y = 0; y < pixels.height(); y++) {
            int first = 0;
            int end = width;
            while (first < end && argb[y * width + first] >>> 24 == 0) {
                first++;
            }
            while (first < end && argb[y * width + end - 1] >>> 24 == 0) {
                end--;
            }
            if (first < end) {
                left = Math.min(left, first);
                right = Math.max(right, end);
                top = top < 0 ? y : top;
                bottom = y + 1;
            }
        }
        return Area.of(left, top, right - left, bottom - top);
    }
}
