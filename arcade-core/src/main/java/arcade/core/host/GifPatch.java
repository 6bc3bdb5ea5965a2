package arcade.core.host;

import arcade.api.Area;
import arcade.api.Pixels;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pixels that differ between two frames, as indexes into at most 255 colours. */
final class GifPatch {
    /** The index of a pixel that shows the frame before. */
    static final int UNCHANGED = 0;

    private final Area area;
    private final byte[] indexes;
    private final int[] palette = new int[256];

    private GifPatch(Area area) {
        this.area = area;
        indexes = new byte[area.width() * area.height()];
    }

    /** Returns what turns {@code shown} into {@code next}, or null if they are alike, and updates {@code shown}. */
    static @Nullable GifPatch between(int[] shown, Pixels next) {
        Area area = changedArea(shown, next);
        if (area.isEmpty()) {
            return null;
        }
        GifPatch patch = new GifPatch(area);
        // Pixel art nearly always fits exactly. Otherwise shades are merged, ever more coarsely, until it does.
        for (int levels = 256; !patch.index(shown, next, levels); ) {
            levels = levels > 32 ? levels / 2 : levels * 3 / 4;
        }
        System.arraycopy(next.argb(), 0, shown, 0, shown.length);
        return patch;
    }

    private static Area changedArea(int[] shown, Pixels next) {
        int width = next.width();
        int[] argb = next.argb();
        int left = width;
        int right = 0;
        int top = next.height();
        int bottom = 0;
        for (int y = 0, row = 0; y < next.height(); y++, row += width) {
            int first = Arrays.mismatch(shown, row, row + width, argb, row, row + width);
            if (first >= 0) {
                int end = width;
                while (shown[row + end - 1] == argb[row + end - 1]) {
                    end--;
                }
                left = Math.min(left, first);
                right = Math.max(right, end);
                top = Math.min(top, y);
                bottom = y + 1;
            }
        }
        return Area.of(left, top, right - left, bottom - top);
    }

    private boolean index(int[] shown, Pixels next, int levels) {
        Map<Integer, Integer> slots = new HashMap<>();
        int lastColor = 0;
        int lastSlot = UNCHANGED;
        for (int y = 0, to = 0; y < area.height(); y++) {
            for (int x = 0, from = (area.y() + y) * next.width() + area.x(); x < area.width(); x++, from++, to++) {
                int color = next.argb()[from];
                if (color == shown[from]) {
                    continue;
                }
                if (color != lastColor) {
                    lastColor = color;
                    lastSlot = slots.computeIfAbsent(shade(color, levels), shade -> slots.size() + 1);
                    if (lastSlot == palette.length) {
                        return false;
                    }
                    palette[lastSlot] = color;
                }
                indexes[to] = (byte) lastSlot;
            }
        }
        return true;
    }

    private static int shade(int color, int levels) {
        int shade = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            shade |= (((color >> shift) & 0xFF) * levels / 256) << shift;
        }
        return shade;
    }

    Area area() {
        return area;
    }

    byte[] indexes() {
        return indexes;
    }

    int[] palette() {
        return palette;
    }
}
