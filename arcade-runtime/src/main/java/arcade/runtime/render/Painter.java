package arcade.runtime.render;

import arcade.api.Area;
import java.util.stream.IntStream;

/** Paints areas of a display list, leaving out what is hidden. */
final class Painter {
    /** Finding hidden sprites pays once those that can hide others fill an area this many times over. */
    private static final int CROWDED = 5;

    /** From this many sprites in a row, it pays to share them out among the processors. */
    private static final int SWARM = 1500;

    private static final int BANDS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private final Cover cover = new Cover();

    /** The indices of the marks to paint, front to back. */
    private int[] chosen = new int[0];

    /** Paints one area of the canvas afresh, on a ground that is opaque or else that of a new canvas. */
    void paint(DisplayList list, Canvas canvas, Area area, int ground) {
        if (chosen.length < list.size()) {
            chosen = new int[2 * list.size()];
        }
        int count = 0;
        long pixels = 0;
        long whole = (long) area.width() * area.height();
        boolean groundShows = true;
        for (int i = list.size() - 1; i >= 0 && groundShows; i--) {
            Mark mark = list.get(i);
            if (mark.touches(area)) {
                canvas.clip(area, mark);
                int size = (canvas.right - canvas.left) * (canvas.bottom - canvas.top);
                chosen[count++] = i;
                Stamp stamp = mark.figure.stamp();
                pixels += stamp != null && stamp.hides() ? size : 0;
                groundShows = size < whole || !mark.figure.isSolid();
            }
        }
        if (pixels > CROWDED * whole) {
            count = dropHidden(list, canvas, area, count);
        }
        if (groundShows && ground != 0) {
            canvas.clip(area);
            canvas.fill(canvas.left, canvas.top, canvas.right, canvas.bottom, ground);
        }
        while (count > 0) {
            int end = count;
            while (end > 0 && list.get(chosen[end - 1]).figure.stamp() != null) {
                end--;
            }
            if (count - end >= SWARM && BANDS > 1) {
                paintInBands(list, canvas, area, count, end);
            } else {
                end = Math.max(0, end - 1);
                paint(list, canvas, area, count, end);
            }
            count = end;
        }
    }

    /** Paints the chosen marks from just below one index down to another. */
    private void paint(DisplayList list, Canvas canvas, Area area, int from, int to) {
        for (int i = from - 1; i >= to; i--) {
            Mark mark = list.get(chosen[i]);
            if (mark.touches(area)) {
                canvas.clip(area, mark);
                mark.figure.paint(canvas, mark.x, mark.y);
            }
        }
    }

    /** Only for marks with stamps: other figures change as they are painted. */
    private void paintInBands(DisplayList list, Canvas canvas, Area area, int from, int to) {
        IntStream.range(0, BANDS).parallel().forEach(band -> {
            int top = area.height() * band / BANDS;
            int bottom = area.height() * (band + 1) / BANDS;
            if (top < bottom) {
                Canvas own = new Canvas(canvas.pixels, canvas.width, canvas.height);
                paint(list, own, Area.of(area.x(), area.y() + top, area.width(), bottom - top), from, to);
            }
        });
    }

    private int dropHidden(DisplayList list, Canvas canvas, Area area, int count) {
        canvas.clip(area);
        cover.reset(canvas);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Mark mark = list.get(chosen[i]);
            canvas.clip(area, mark);
            if (cover.add(mark, canvas)) {
                chosen[kept++] = chosen[i];
            }
        }
        return kept;
    }
}
