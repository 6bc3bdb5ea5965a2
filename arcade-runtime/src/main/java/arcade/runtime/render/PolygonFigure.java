package arcade.runtime.render;

import arcade.api.Polygon;

/** A polygon. Filled, it holds the pixels whose centres are inside; outlined, it is lines with round joins. */
final class PolygonFigure extends Figure {
    private final Polygon polygon;

    PolygonFigure(Polygon polygon) {
        this.polygon = polygon;
        int edge = polygon.outline();
        if (edge == 0) {
            set(Long.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, Long.MIN_VALUE);
        }
        for (int i = 0, last = polygon.corners() - 1; i < polygon.corners(); last = i++) {
            int x = polygon.x(i);
            int y = polygon.y(i);
            if (edge == 0) {
                set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
            } else {
                include(new Stroke(polygon.x(last), polygon.y(last), x, y, edge).box(), 0, 0);
                include(new Stroke(x, y, x, y, edge).box(), 0, 0);
            }
        }
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        int color = Argb.premultiply(polygon.color().argb());
        int edge = polygon.outline();
        Mask mask = canvas.mask();
        for (int i = 0, last = polygon.corners() - 1; i < polygon.corners(); last = i++) {
            long x1 = x + polygon.x(last);
            long y1 = y + polygon.y(last);
            long x2 = x + polygon.x(i);
            long y2 = y + polygon.y(i);
            if (edge > 0) {
                new Stroke(x1, y1, x2, y2, edge).trace(canvas, mask, color);
                if (edge > 1) {
                    new Stroke(x1, y1, x1, y1, edge).trace(canvas, mask, color);
                }
            } else if (y1 < y2) {
                markCrossings(canvas, mask, x1, y1, x2, y2);
            } else {
                markCrossings(canvas, mask, x2, y2, x1, y1);
            }
        }
        if (edge > 0) {
            mask.paintSet(canvas, color);
        } else {
            mask.paintBetween(canvas, color);
        }
    }

    /** Toggles, in each row that a downward edge crosses, the first pixel whose centre is not left of it. */
    private static void markCrossings(Canvas canvas, Mask mask, long x1, long y1, long x2, long y2) {
        double dx = (double) (x2 - x1);
        double dy = (double) (y2 - y1);
        int end = canvas.clipY(y2);
        for (int row = canvas.clipY(y1); row < end; row++) {
            long across = (long) Math.ceil(((row - y1 + 0.5) * dx - 0.5 * dy) / dy);
            mask.toggle(canvas.clipX(x1 + across), row);
        }
    }

    @Override
    long overhead(int rows) {
        return (long) polygon.corners() * rows;
    }

    @Override
    boolean continues(Figure old) {
        return old instanceof PolygonFigure that && polygon.equals(that.polygon);
    }
}
