package arcade.runtime.render;

import arcade.api.Pixels;

/** Resizes pictures by averaging. */
public final class Thumbnail {
    private Thumbnail() {}

    /** Returns new pixels, each the average of the area of the source that it covers, weighted by opacity. */
    public static Pixels of(Pixels source, int width, int height) {
        if (width < 0 || height < 0 || width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "A thumbnail's sides must be from 0 to " + Pixels.MAX_SIDE + ", not " + width + "x" + height);
        }
        int[] target = new int[width * height];
        boolean half = source.width() == 2 * width && source.height() == 2 * height;
        if (source.argb().length > 0 && !(half && halve(source.argb(), target, width, height))) {
            average(source, target, width, height);
        }
        return Pixels.of(width, height, target);
    }

    /** The quick way for the usual case. Returns false if the result is wrong, because the source is not opaque. */
    private static boolean halve(int[] source, int[] target, int width, int height) {
        int all = Argb.WHITE;
        for (int y = 0; y < height; y++) {
            int upper = 4 * y * width;
            int lower = upper + 2 * width;
            for (int x = 0; x < width; x++) {
                int a = source[upper + 2 * x];
                int b = source[upper + 2 * x + 1];
                int c = source[lower + 2 * x];
                int d = source[lower + 2 * x + 1];
                all &= a & b & c & d;
                int redBlue = (a & Argb.PAIR) + (b & Argb.PAIR) + (c & Argb.PAIR) + (d & Argb.PAIR) + 0x020002;
                int green = (a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00) + 0x0200;
                target[y * width + x] = Argb.BLACK | ((redBlue >> 2) & Argb.PAIR) | ((green >> 2) & 0xFF00);
            }
        }
        return Argb.isOpaque(all);
    }

    /** Measures in units that make both pixels whole: a source pixel is {@code width} wide and {@code height} high. */
    private static void average(Pixels source, int[] target, int width, int height) {
        int[] pixels = source.argb();
        int across = source.width();
        int down = source.height();
        long area = (long) across * down;
        for (int y = 0; y < height; y++) {
            int firstRow = y * down / height;
            for (int x = 0; x < width; x++) {
                int firstColumn = x * across / width;
                long alpha = 0;
                long red = 0;
                long green = 0;
                long blue = 0;
                for (int row = firstRow; row * height < (y + 1) * down; row++) {
                    long high = overlap(row, height, y, down);
                    for (int column = firstColumn; column * width < (x + 1) * across; column++) {
                        int pixel = pixels[row * across + column];
                        long weight = high * overlap(column, width, x, across) * (pixel >>> 24);
                        alpha += weight;
                        red += weight * ((pixel >> 16) & 255);
                        green += weight * ((pixel >> 8) & 255);
                        blue += weight * (pixel & 255);
                    }
                }
                target[y * width + x] = alpha == 0
                        ? 0
                        : share(alpha, area) << 24
                                | share(red, alpha) << 16
                                | share(green, alpha) << 8
                                | share(blue, alpha);
            }
        }
    }

    private static int overlap(int index, int size, int otherIndex, int otherSize) {
        return Math.min((index + 1) * size, (otherIndex + 1) * otherSize)
                - Math.max(index * size, otherIndex * otherSize);
    }

    private static int share(long sum, long whole) {
        return (int) ((sum + whole / 2) / whole);
    }
}
