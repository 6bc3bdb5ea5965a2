package arcade.display.sdl;

import static org.lwjgl.system.MemoryUtil.memCopy;

import arcade.api.Area;
import java.util.Arrays;

/**
 * Scales parts of a picture into native memory. Each window pixel gets the average of what it covers, so whole
 * multiples are exact, other sizes mix only the seams between game pixels, and shrinking loses no dot.
 */
final class Scaler {
    private static final int ONE = Layout.FULL;
    private static final int OPAQUE = 0xFF000000;

    private final Area picture;
    private final Axis columns;
    private final Axis rows;
    private final int[] brightness;
    private final int[] mixed;
    private final int[] dimmed;

    /** The two newest rows of the source at the window's width: an even one and an odd one. */
    private final int[][] widened;

    private final int[] widenedRow = new int[2];

    Scaler(Layout layout) {
        picture = layout.picture();
        columns = new Axis(layout.source().width(), picture.width());
        rows = new Axis(layout.source().height(), picture.height());
        brightness = new int[picture.height()];
        for (int y = 0; y < brightness.length; y++) {
            brightness[y] = layout.brightness(y);
        }
        mixed = new int[picture.width()];
        dimmed = new int[picture.width()];
        widened = new int[2][picture.width()];
    }

    /**
     * Paints all that an area of the source touches, and returns that part of the window.
     *
     * @param window the address of the window's first pixel, of 32 bits
     * @param pitch the bytes from one row of the window to the next
     */
    Area paint(int[] source, Area area, long window, int pitch) {
        int left = columns.start(area.x());
        int right = columns.end(area.x() + area.width());
        int top = rows.start(area.y());
        int bottom = rows.end(area.y() + area.height());
        boolean shrinks = columns.shrinks() || rows.shrinks();
        Arrays.fill(widenedRow, -1);
        long target = window + (long) (picture.y() + top) * pitch + (long) Integer.BYTES * (picture.x() + left);
        for (int y = top; y < bottom; y++, target += pitch) {
            int[] row = shrinks ? shrunk(source, y, left, right) : enlarged(source, y, left, right);
            if (brightness[y] < ONE) {
                dim(row, brightness[y], dimmed, left, right);
                row = dimmed;
            }
            memCopy(row, target, left, right - left);
        }
        return Area.of(picture.x() + left, picture.y() + top, right - left, bottom - top);
    }

    private int[] enlarged(int[] source, int y, int left, int right) {
        int[] upper = widened(source, rows.first[y], left, right);
        if (rows.shareOfNext[y] == 0) {
            return upper;
        }
        mix(upper, widened(source, rows.first[y] + 1, left, right), rows.shareOfNext[y], mixed, left, right);
        return mixed;
    }

    private int[] widened(int[] source, int sourceRow, int left, int right) {
        int[] row = widened[sourceRow & 1];
        if (widenedRow[sourceRow & 1] != sourceRow) {
            widenedRow[sourceRow & 1] = sourceRow;
            int start = sourceRow * columns.source;
            if (columns.target == columns.source) {
                System.arraycopy(source, start + left, row, left, right - left);
            } else if (columns.target % columns.source == 0) {
                repeat(source, start, row, left, right);
            } else {
                stretch(source, start, row, left, right);
            }
        }
        return row;
    }

    private void repeat(int[] source, int start, int[] row, int left, int right) {
        int[] first = columns.first;
        for (int x = left; x < right; x++) {
            row[x] = source[start + first[x]];
        }
    }

    private void stretch(int[] source, int start, int[] row, int left, int right) {
        int[] first = columns.first;
        int[] shareOfNext = columns.shareOfNext;
        for (int x = left; x < right; x++) {
            int at = start + first[x];
            row[x] = shareOfNext[x] == 0 ? source[at] : mix(source[at], source[at + 1], shareOfNext[x]);
        }
    }

    private int[] shrunk(int[] source, int y, int left, int right) {
        for (int x = left; x < right; x++) {
            mixed[x] = average(source, x, y);
        }
        return mixed;
    }

    private int average(int[] source, int x, int y) {
        long red = 0;
        long green = 0;
        long blue = 0;
        for (int row = rows.first[y], height; (height = rows.overlap(y, row)) > 0; row++) {
            for (int column = columns.first[x], width; (width = columns.overlap(x, column)) > 0; column++) {
                int pixel = source[row * columns.source + column];
                long area = (long) width * height;
                red += area * ((pixel >> 16) & 0xFF);
                green += area * ((pixel >> 8) & 0xFF);
                blue += area * (pixel & 0xFF);
            }
        }
        long whole = (long) columns.source * rows.source;
        return OPAQUE | (int) (((red / whole) << 16) | ((green / whole) << 8) | (blue / whole));
    }

    private static void mix(int[] upper, int[] lower, int shareOfLower, int[] result, int left, int right) {
        for (int x = left; x < right; x++) {
            result[x] = mix(upper[x], lower[x], shareOfLower);
        }
    }

    private static void dim(int[] row, int brightness, int[] result, int left, int right) {
        for (int x = left; x < right; x++) {
            result[x] = mix(0, row[x], brightness);
        }
    }

    private static int mix(int a, int b, int shareOfB) {
        int redAndBlue = (a & 0xFF00FF) * (ONE - shareOfB) + (b & 0xFF00FF) * shareOfB;
        int green = (a & 0xFF00) * (ONE - shareOfB) + (b & 0xFF00) * shareOfB;
        return OPAQUE | (((redAndBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8);
    }

    /** Which source pixels each target pixel covers. A source pixel is {@code target} units long, and vice versa. */
    private static final class Axis {
        final int source;
        final int target;
        final int[] first;
        final int[] shareOfNext;

        Axis(int source, int target) {
            this.source = source;
            this.target = target;
            first = new int[target];
            shareOfNext = new int[target];
            for (int i = 0; i < target; i++) {
                first[i] = i * source / target;
                shareOfNext[i] = (source - overlap(i, first[i])) * ONE / source;
            }
        }

        boolean shrinks() {
            return target < source;
        }

        int overlap(int targetPixel, int sourcePixel) {
            return Math.min((targetPixel + 1) * source, (sourcePixel + 1) * target)
                    - Math.max(targetPixel * source, sourcePixel * target);
        }

        int start(int sourceEdge) {
            return sourceEdge * target / source;
        }

        int end(int sourceEdge) {
            return (sourceEdge * target + source - 1) / source;
        }
    }
}
