package arcade.display.terminal.paint;

import static arcade.display.terminal.paint.View.floor;
import static arcade.display.terminal.paint.View.round;

/** Paints what is thinner than a block: upright edges as box-drawing lines, the rest as braille. Lengths are in blocks. */
final class Strokes {
    /** A bar up to this long is a shot, and is drawn heavy to be seen in flight. */
    private static final double SHOT = 4;

    private final CellCanvas canvas;

    Strokes(CellCanvas canvas) {
        this.canvas = canvas;
    }

    /** Paints something tiny as one to four dots. */
    void speck(View view, double x, double y, double width, double height, int argb) {
        int across = width < Shapes.THIN ? 1 : 2;
        int down = height < Shapes.THIN ? 1 : 2;
        int left = round(2 * x + width - across / 2.0);
        int top = round(2 * y + height - down / 2.0);
        for (int i = 0; i < across * down; i++) {
            canvas.dot(view, left + i % across, top + i / across, argb);
        }
    }

    /** Paints a thin rectangle as a straight rule. */
    void bar(View view, double x, double y, double width, double height, int argb) {
        int weight = Math.max(width, height) <= SHOT ? Boxes.HEAVY : 0;
        if (height > width) {
            int column = floor(x + width / 2);
            int end = Math.min(view.bottom(), Math.max(round(y) + 1, round(y + height)));
            for (int half = Math.max(view.top(), round(y)); half < end; half++) {
                canvas.rule(view, column, half >> 1, weight | ((half & 1) == 0 ? Boxes.UP : Boxes.DOWN), argb);
            }
        } else {
            int row = floor((y + height / 2) / 2);
            int end = Math.min(view.right(), Math.max(round(x) + 1, round(x + width)));
            for (int column = Math.max(view.left(), round(x)); column < end; column++) {
                canvas.rule(view, column, row, weight | Boxes.LEFT | Boxes.RIGHT, argb);
            }
        }
    }

    /** Paints a rectangle of lines, each in the cells that it runs through. */
    void frame(View view, double x, double y, double width, double height, int argb) {
        int left = floor(x);
        int right = floor(x + width);
        int top = floor(y / 2);
        int bottom = floor((y + height) / 2);
        if (top == bottom) {
            canvas.rule(view, left, top, Boxes.UP | Boxes.DOWN, argb);
            canvas.rule(view, right, top, Boxes.UP | Boxes.DOWN, argb);
            return;
        }
        for (int column = Math.max(left, view.left()); column <= Math.min(right, view.right()); column++) {
            int arms = (column > left ? Boxes.LEFT : 0) | (column < right ? Boxes.RIGHT : 0);
            canvas.rule(view, column, top, arms, argb);
            canvas.rule(view, column, bottom, arms, argb);
        }
        for (int row = Math.max(top, view.firstRow()); row <= Math.min(bottom, view.endRow()); row++) {
            int arms = (row > top ? Boxes.UP : 0) | (row < bottom ? Boxes.DOWN : 0);
            canvas.rule(view, left, row, arms, argb);
            canvas.rule(view, right, row, arms, argb);
        }
    }

    /** Steps along the longer axis, and only across the view, however far the ends lie. */
    void line(View view, double x1, double y1, double x2, double y2, int argb) {
        boolean steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
        double from = 2 * (steep ? y1 : x1);
        double to = 2 * (steep ? y2 : x2);
        double side = 2 * (steep ? x1 : y1);
        double slope = from == to ? 0 : (2 * (steep ? x2 : y2) - side) / (to - from);
        double least = Math.min(from, to);
        double most = Math.max(from, to);
        int last = Math.min(floor(most), 2 * (steep ? view.bottom() : view.right()));
        for (int at = Math.max(floor(least), 2 * (steep ? view.top() : view.left())); at <= last; at++) {
            int across = floor(side + slope * (Math.max(least, Math.min(most, at + 0.5)) - from));
            canvas.dot(view, steep ? across : at, steep ? at : across, argb);
        }
    }

    void ring(View view, double centreX, double centreY, double radius, int argb) {
        arcs(view, 2 * centreX, 2 * centreY, 2 * radius, false, argb);
        arcs(view, 2 * centreY, 2 * centreX, 2 * radius, true, argb);
    }

    /** Paints the two quarters of a ring that run mostly along one axis. */
    private void arcs(View view, double along, double across, double radius, boolean steep, int argb) {
        double reach = radius * Math.sqrt(0.5);
        int last = Math.min(floor(along + reach), 2 * (steep ? view.bottom() : view.right()));
        for (int at = Math.max(floor(along - reach), 2 * (steep ? view.top() : view.left())); at <= last; at++) {
            double chord = Shapes.halfChord(radius, at + 0.5 - along);
            for (int sign = -1; sign <= 1; sign += 2) {
                int side = floor(across + sign * chord);
                canvas.dot(view, steep ? side : at, steep ? at : side, argb);
            }
        }
    }
}
