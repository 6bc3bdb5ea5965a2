package arcade.runtime.render;

import arcade.api.Area;

/** Paints areas of a display list, leaving out what is hidden. */
final class Painter {
    /** Occlusion culling is worth its cost once those that can hide others fill an area this many times over. */
    private static final int CROWDED = 5;

    private final OcclusionMask occlusion = new OcclusionMask();
    private final Strips strips = new Strips();

    /** The indices of the figures to paint, front to back. */
    private int[] chosen = new int[0];

    /** Paints one area of the canvas afresh, on a background that is opaque or else that of a new canvas. */
    void paint(DisplayList list, Canvas canvas, Area area, int ground) {
        if (chosen.length < list.size()) {
            chosen = new int[2 * list.size()];
        }
        int count = 0;
        long pixels = 0;
        long whole = (long) area.width() * area.height();
        boolean groundShows = true;
        for (int i = list.size() - 1; i >= 0 && groundShows; i--) {
            PlacedFigure mark = list.get(i);
            if (mark.touches(area)) {
                canvas.clip(area, mark);
                int size = (canvas.right - canvas.left) * (canvas.bottom - canvas.top);
                chosen[count++] = i;
                SpriteBitmap bitmap = mark.figure.bitmap;
                pixels += bitmap != null && bitmap.hides() ? size : 0;
                groundShows = size < whole || !mark.figure.isSolid();
            }
        }
        if (pixels > CROWDED * whole) {
            count = dropHidden(list, canvas, area, count);
        }
        strips.reset(area, list.overhead());
        while (count > 0) {
            strips.add(list.get(chosen[--count]));
        }
        strips.paint(canvas, groundShows ? ground : 0);
    }

    private int dropHidden(DisplayList list, Canvas canvas, Area area, int count) {
        canvas.clip(area);
        occlusion.reset(canvas);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            PlacedFigure mark = list.get(chosen[i]);
            canvas.clip(area, mark);
            if (occlusion.add(mark, canvas)) {
                chosen[kept++] = chosen[i];
            }
        }
        return kept;
    }
}
