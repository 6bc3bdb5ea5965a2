package arcade.runtime.render;

import arcade.api.Area;

/** Paints areas of a display list, leaving out what is hidden. */
final class Painter {
    /** Occlusion culling is worth its cost once sprites with opaque pixels cover an area this many times over. */
    private static final int MIN_OVERDRAW = 5;

    private final OcclusionMask occlusion = new OcclusionMask();
    private final Strips strips = new Strips();

    /** The indices of the figures to paint, front to back. */
    private int[] chosen = new int[0];

    /** Paints one area of the canvas afresh, on an opaque background, or on a new canvas if the background is 0. */
    void paint(DisplayList list, Canvas canvas, Area area, int background) {
        if (chosen.length < list.size()) {
            chosen = new int[2 * list.size()];
        }
        int count = 0;
        long pixels = 0;
        long whole = (long) area.width() * area.height();
        boolean backgroundShows = true;
        for (int i = list.size() - 1; i >= 0 && backgroundShows; i--) {
            PlacedFigure placed = list.get(i);
            if (placed.touches(area)) {
                canvas.clip(area, placed);
                int size = (canvas.right - canvas.left) * (canvas.bottom - canvas.top);
                chosen[count++] = i;
                SpriteBitmap bitmap = placed.figure.bitmap;
                pixels += bitmap != null && bitmap.hides() ? size : 0;
                backgroundShows = size < whole || !placed.figure.isSolid();
            }
        }
        if (pixels > MIN_OVERDRAW * whole) {
            count = dropHidden(list, canvas, area, count);
        }
        strips.reset(area, list.overhead());
        while (count > 0) {
            strips.add(list.get(chosen[--count]));
        }
        strips.paint(canvas, backgroundShows ? background : 0);
    }

    private int dropHidden(DisplayList list, Canvas canvas, Area area, int count) {
        canvas.clip(area);
        occlusion.reset(canvas);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            PlacedFigure placed = list.get(chosen[i]);
            canvas.clip(area, placed);
            if (occlusion.add(placed, canvas)) {
                chosen[kept++] = chosen[i];
            }
        }
        return kept;
    }
}
