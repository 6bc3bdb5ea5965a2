package arcade.runtime.render;

import arcade.api.Line;

/** A line with flat ends. One of no length is a round dot. */
final class LineFigure extends Figure {
    private final Line line;

    LineFigure(Line line) {
        this.line = line;
        include(stroke(0, 0).box(), 0, 0);
    }

    private Stroke stroke(long x, long y) {
        return new Stroke(x + line.x1(), y + line.y1(), x + line.x2(), y + line.y2(), line.thickness());
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        stroke(x, y).trace(canvas, null, Argb.premultiply(line.color().argb()));
    }

    @Override
    long overhead(int rows) {
        return rows;
    }

    @Override
    boolean continues(Figure old) {
        return old instanceof LineFigure that && line.equals(that.line);
    }
}
