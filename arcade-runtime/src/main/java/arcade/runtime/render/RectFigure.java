package arcade.runtime.render;

import arcade.api.Rect;

/** A filled or outlined rectangle. */
final class RectFigure extends Figure {
    private final Rect rect;

    RectFigure(Rect rect) {
        this.rect = rect;
        set(rect.x(), rect.y(), (long) rect.x() + rect.width(), (long) rect.y() + rect.height());
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        int color = Argb.premultiply(rect.color().argb());
        if (isFilled(rect)) {
            canvas.fill(x + left, y + top, x + right, y + bottom, color);
            return;
        }
        int edge = rect.outline();
        canvas.fill(x + left, y + top, x + right, y + top + edge, color);
        canvas.fill(x + left, y + top + edge, x + left + edge, y + bottom - edge, color);
        canvas.fill(x + right - edge, y + top + edge, x + right, y + bottom - edge, color);
        canvas.fill(x + left, y + bottom - edge, x + right, y + bottom, color);
    }

    static boolean isFilled(Rect rect) {
        return rect.outline() == 0 || 2 * rect.outline() >= Math.min(rect.width(), rect.height());
    }

    @Override
    boolean continues(Figure old) {
        return old instanceof RectFigure that && rect.equals(that.rect);
    }

    @Override
    boolean isSolid() {
        return rect.color().alpha() == 255 && isFilled(rect);
    }
}
