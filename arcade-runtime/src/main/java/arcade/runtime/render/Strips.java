package arcade.runtime.render;

import arcade.api.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The figures of one area, sorted into strips of rows. A strip stays in the processor's cache from its background to its last
 * figure, and several processors can each paint their own.
 */
final class Strips {
    /** A strip of 64 rows. */
    private static final int SHIFT = 6;

    /** Fewer pixels than this are painted in less time than another thread takes to wake. */
    private static final long WORTH_SHARING = 200_000;

    private static final int HELPERS = Math.min(3, Runtime.getRuntime().availableProcessors() - 1);

    private final ArrayList<ArrayList<PlacedFigure>> strips = new ArrayList<>();

    /** A clip and scratch memory for each helping thread. */
    private final Canvas[] helperCanvases = new Canvas[HELPERS];

    private Area area = Area.of(0, 0, 0, 0);
    private int shift;
    private int count;
    private long work;

    /** Begins an area. It stays in one piece if each strip would repeat more work than the cache could save. */
    void reset(Area area, long overhead) {
        this.area = area;
        shift = overhead > (long) area.width() * area.height() ? Integer.SIZE - 2 : SHIFT;
        count = ((area.height() - 1) >> shift) + 1;
        work = 0;
        while (strips.size() < count) {
            strips.add(new ArrayList<>());
        }
        for (List<PlacedFigure> strip : strips) {
            strip.clear();
        }
    }

    /** Puts a figure that touches the area in front of those so far. */
    void add(PlacedFigure placed) {
        int top = Math.max(placed.top - area.y(), 0);
        int bottom = Math.min(placed.bottom - area.y(), area.height());
        for (int strip = top >> shift; strip <= (bottom - 1) >> shift; strip++) {
            strips.get(strip).add(placed);
        }
        // Large figures are mostly copied or hollow, so none counts for much.
        work += Math.min((placed.right - placed.left) * (bottom - top), 1024);
    }

    /** Paints a background, unless it is 0, and then the figures. */
    @SuppressWarnings("ThreadPriorityCheck")
    void paint(Canvas canvas, int background) {
        AtomicInteger next = new AtomicInteger();
        List<ForkJoinTask<?>> helpers = new ArrayList<>();
        for (int i = 0; work >= WORTH_SHARING && i < Math.min(HELPERS, count - 1); i++) {
            if (helperCanvases[i] == null || helperCanvases[i].pixels != canvas.pixels) {
                helperCanvases[i] = new Canvas(canvas.pixels, canvas.width, canvas.height);
            }
            Canvas own = helperCanvases[i];
            helpers.add(
                    0,
                    ForkJoinTask.adapt(() -> paintRest(next, own, background)).fork());
        }
        paintRest(next, canvas, background);
        for (ForkJoinTask<?> helper : helpers) {
            if (!helper.tryUnfork()) {
                // It has one strip to finish at most, which takes less time than being woken.
                while (!helper.isDone()) {
                    Thread.yield();
                }
                helper.join();
            }
        }
    }

    private void paintRest(AtomicInteger next, Canvas canvas, int background) {
        for (int strip = next.getAndIncrement(); strip < count; strip = next.getAndIncrement()) {
            paint(strip, canvas, background);
        }
    }

    private void paint(int strip, Canvas canvas, int background) {
        int top = strip << shift;
        Area rows = Area.of(area.x(), area.y() + top, area.width(), Math.min(1 << shift, area.height() - top));
        if (background != 0) {
            canvas.clip(rows);
            canvas.fill(canvas.left, canvas.top, canvas.right, canvas.bottom, background);
        }
        ArrayList<PlacedFigure> entries = strips.get(strip);
        for (int i = 0; i < entries.size(); i++) {
            PlacedFigure placed = entries.get(i);
            canvas.clip(rows, placed);
            placed.figure.paint(canvas, placed.x, placed.y);
        }
    }
}
