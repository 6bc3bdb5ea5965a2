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

    /** Two rows to work in. When enlarging, they keep the newest even and odd rows of the source, widened. */
    private final int[][] recent;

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
        recent = new int[2][Math.max(picture.width(), columns.source)];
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
        boolean unscaled = columns.target == columns.source && rows.target == rows.source;
        Arrays.fill(widenedRow, -1);
        long target = window + (long) (picture.y() + top) * pitch + (long) Integer.BYTES * (picture.x() + left);
        for (int y = top; y < bottom; y++, target += pitch) {
            if (unscaled && brightness[y] == ONE) {
                memCopy(source, target, y * columns.source + left, right - left);
                continue;
            }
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
        int[] row = recent[sourceRow & 1];
        if (widenedRow[sourceRow & 1] != sourceRow) {
            widenedRow[sourceRow & 1] = sourceRow;
            int start = sourceRow * columns.source;
            if (columns.target % columns.source == 0) {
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

    /** Averages the rows that {@code y} covers into one, then the columns of that. */
    private int[] shrunk(int[] source, int y, int left, int right) {
        int from = columns.first[left];
        int to = columns.first[right - 1] + columns.shares[right - 1].length;
        int[] sum = recent[0];
        int[] next = recent[1];
        for (int i = 0; i < rows.shares[y].length; i++) {
            System.arraycopy(source, (rows.first[y] + i) * columns.source + from, i == 0 ? sum : next, from, to - from);
            if (i > 0) {
                mix(sum, next, rows.shares[y][i], sum, from, to);
            }
        }
        for (int x = left; x < right; x++) {
            int[] shares = columns.shares[x];
            int first = columns.first[x];
            int pixel = sum[first];
            for (int i = 1; i < shares.length; i++) {
                pixel = mix(pixel, sum[first + i], shares[i]);
            }
            mixed[x] = pixel;
        }
        return mixed;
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
        int redAndBlue = (a & 0xFF00FF) * (ONE - shareOfB) + (b & 0xFF00FF) * shareOfB + 0x800080;
        int green = (a & 0xFF00) * (ONE - shareOfB) + (b & 0xFF00) * shareOfB + 0x8000;
        return OPAQUE | (((redAndBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8);
    }

    /** Which source pixels each target pixel covers. A source pixel is {@code target} units long, and vice versa. */
    private static final class Axis {
        final int source;
        final int target;
        final int[] first;

        /** For each source pixel that a target pixel covers, its weight against all those before it. */
        final int[][] shares;

        /** The second of the shares, or 0. When enlarging there is no third. */
        final int[] shareOfNext;

        Axis(int source, int target) {
            this.source = source;
            this.target = target;
            first = new int[target];
            shares = new int[target][];
            shareOfNext = new int[target];
            for (int i = 0; i < target; i++) {
                first[i] = i * source / target;
                shares[i] = sharesOf(i);
                shareOfNext[i] = shares[i].length > 1 ? shares[i][1] : 0;
            }
        }

        boolean shrinks() {
            return target < source;
        }

        private int[] sharesOf(int pixel) {
            int start = pixel * source;
            int end = start + source;
            int[] weights = new int[(end - 1) / target - first[pixel] + 1];
            int covered = 0;
            for (int i = 0; i < weights.length; i++) {
                int upToHere = Math.min(end, (first[pixel] + i + 1) * target) - start;
                weights[i] = (upToHere - covered) * ONE / upToHere;
                covered = upToHere;
            }
            return weights;
        }

        int start(int sourceEdge) {
            return sourceEdge * target / source;
        }

        int end(int sourceEdge) {
            return (sourceEdge * target + source - 1) / source;
        }
    }
}
