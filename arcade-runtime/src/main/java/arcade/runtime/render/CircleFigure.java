package arcade.runtime.render;

import arcade.api.Circle;

/** A disc or a ring. */
final class CircleFigure extends Figure {
    private final Circle circle;

    CircleFigure(Circle circle) {
        this.circle = circle;
        set(circle.x(), circle.y(), (long) circle.x() + circle.diameter(), (long) circle.y() + circle.diameter());
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        int color = Argb.premultiply(circle.color().argb());
        int edge = circle.outline();
        long hole = edge == 0 ? 0 : circle.diameter() - 2L * edge;
        int end = canvas.clipY(y + bottom);
        for (int row = canvas.clipY(y + top); row < end; row++) {
            long down = row - y - top;
            long outer = inset(circle.diameter(), down);
            int from = canvas.clipX(x + left + outer);
            int to = canvas.clipX(x + right - outer);
            if (down >= edge && down - edge < hole) {
                long inner = edge + inset(hole, down - edge);
                canvas.span(row, from, canvas.clipX(x + left + inner), color);
                from = canvas.clipX(x + right - inner);
            }
            canvas.span(row, from, to, color);
        }
    }

    /**
     * Returns how many pixels a row of a disc leaves free at each end. The radius counts a quarter of a pixel short,
     * which keeps the smallest discs round.
     */
    static long inset(long diameter, long row) {
        long rise = 2 * row + 1 - diameter;
        long room = diameter * (diameter - 1) - rise * rise;
        long reach = (long) Math.sqrt((double) room);
        if (reach * reach > room) {
            reach--;
        }
        return (diameter - reach) / 2;
    }

    @Override
    long overhead(int rows) {
        return rows;
    }

    @Override
    boolean continues(Figure old) {
        return old instanceof CircleFigure that && circle.equals(that.circle);
    }
}
