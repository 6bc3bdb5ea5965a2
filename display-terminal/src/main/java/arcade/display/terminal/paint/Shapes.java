package arcade.display.terminal.paint;

import static arcade.display.terminal.paint.View.floor;
import static arcade.display.terminal.paint.View.round;

import arcade.api.Circle;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import java.util.Arrays;

/** Paints shapes as blocks, and leaves to {@link Strokes} what is too thin for one. Lengths here are in blocks. */
final class Shapes {
    /** Whatever is thinner than this would be more than doubled by a block. */
    static final double THIN = 0.5;

    private final CellCanvas canvas;
    private final Strokes strokes;

    Shapes(CellCanvas canvas) {
        this.canvas = canvas;
        strokes = new Strokes(canvas);
    }

    void rect(View view, Rect rect) {
        double x = view.x(rect.x());
        double y = view.y(rect.y());
        double width = rect.width() * view.scale();
        double height = rect.height() * view.scale();
        double edge = rect.outline() * view.scale();
        int argb = rect.color().argb();
        if (edge == 0 || 2 * edge >= Math.min(width, height) || Math.max(width, height) < 1.5) {
            box(view, x, y, width, height, argb);
        } else if (edge < 1 && rect.outline() < 4) {
            strokes.frame(view, x + edge / 2, y + edge / 2, width - edge, height - edge, argb);
        } else {
            int side = Math.max(1, round(edge));
            int left = round(x);
            int top = round(y);
            int right = round(x + width);
            int bottom = round(y + height);
            canvas.fill(view, left, top, right, top + side, argb);
            canvas.fill(view, left, Math.max(top + side, bottom - side), right, bottom, argb);
            canvas.fill(view, left, top + side, left + side, bottom - side, argb);
            canvas.fill(view, Math.max(left + side, right - side), top + side, right, bottom - side, argb);
        }
    }

    /** Paints a filled rectangle of any size so that it can be seen. */
    void box(View view, double x, double y, double width, double height, int argb) {
        if (Math.max(width, height) < 0.75) {
            strokes.speck(view, x, y, width, height, argb);
        } else if (Math.min(width, height) < THIN) {
            strokes.bar(view, x, y, width, height, argb);
        } else {
            int left = start(x, width);
            int top = start(y, height);
            canvas.fill(view, left, top, end(x, width), end(y, height), argb);
        }
    }

    // Edges snap one by one, so that neighbours meet; but what is smaller than a block keeps its size as it moves.
    private static int start(double at, double length) {
        return length < 1 ? floor(at + length / 2) : round(at);
    }

    private static int end(double at, double length) {
        return length < 1 ? start(at, length) + 1 : round(at + length);
    }

    void circle(View view, Circle circle) {
        double diameter = circle.diameter() * view.scale();
        double radius = diameter / 2;
        double x = view.x(circle.x());
        double y = view.y(circle.y());
        double edge = circle.outline() * view.scale();
        int argb = circle.color().argb();
        if (edge > 0 && edge < THIN && diameter >= 1) {
            strokes.ring(view, x + radius, y + radius, radius - edge / 2, argb);
            return;
        }
        if (diameter < 1.5) {
            double side = Math.min(diameter, 0.99);
            box(view, x + radius - side / 2, y + radius - side / 2, side, side, argb);
            return;
        }
        // Snapped as a whole, so that it keeps its shape as it moves.
        double outer = Math.rint(diameter) / 2;
        double centreX = Math.floor(x + radius - outer + 0.5) + outer;
        double centreY = Math.floor(y + radius - outer + 0.5) + outer;
        double inner = edge == 0 ? 0 : Math.max(0, outer - Math.max(1, edge));
        int bottom = Math.min(view.bottom(), round(centreY + outer));
        for (int row = Math.max(view.top(), round(centreY - outer)); row < bottom; row++) {
            double reach = halfChord(outer - 0.1, row + 0.5 - centreY);
            double hole = halfChord(inner, row + 0.5 - centreY);
            canvas.fill(view, round(centreX - reach), row, round(centreX - hole), row + 1, argb);
            canvas.fill(view, round(centreX + hole), row, round(centreX + reach), row + 1, argb);
        }
    }

    static double halfChord(double radius, double distance) {
        return Math.sqrt(Math.max(0, radius * radius - distance * distance));
    }

    void line(View view, Line line) {
        segment(
                view,
                line.x1(),
                line.y1(),
                line.x2(),
                line.y2(),
                line.thickness(),
                line.color().argb());
    }

    void polygon(View view, Polygon polygon) {
        int corners = polygon.corners();
        int argb = polygon.color().argb();
        if (polygon.outline() == 0) {
            double[] xs = new double[corners];
            double[] ys = new double[corners];
            for (int i = 0; i < corners; i++) {
                xs[i] = view.x(polygon.x(i));
                ys[i] = view.y(polygon.y(i));
            }
            if (fill(view, xs, ys, argb)) {
                return;
            }
        }
        for (int i = 0, j = corners - 1; i < corners; j = i++) {
            segment(view, polygon.x(j), polygon.y(j), polygon.x(i), polygon.y(i), polygon.outline(), argb);
        }
    }

    private void segment(View view, int fromX, int fromY, int toX, int toY, int thickness, int argb) {
        double x1 = view.x(fromX + 0.5);
        double y1 = view.y(fromY + 0.5);
        double x2 = view.x(toX + 0.5);
        double y2 = view.y(toY + 0.5);
        if (thickness * view.scale() < THIN) {
            strokes.line(view, x1, y1, x2, y2, argb);
            return;
        }
        double length = Math.hypot(x2 - x1, y2 - y1);
        double half = Math.max(1, thickness * view.scale()) / 2;
        double alongX = length == 0 ? 1 : (x2 - x1) / length;
        double alongY = length == 0 ? 0 : (y2 - y1) / length;
        x1 -= alongX / 2;
        y1 -= alongY / 2;
        x2 += alongX / 2;
        y2 += alongY / 2;
        double[] xs = {x1 - alongY * half, x2 - alongY * half, x2 + alongY * half, x1 + alongY * half};
        double[] ys = {y1 + alongX * half, y2 + alongX * half, y2 - alongX * half, y1 - alongX * half};
        fill(view, xs, ys, argb);
    }

    /** Paints the blocks whose centres are inside, and says whether there was any. */
    private boolean fill(View view, double[] xs, double[] ys, int argb) {
        double top = ys[0];
        double bottom = ys[0];
        for (double y : ys) {
            top = Math.min(top, y);
            bottom = Math.max(bottom, y);
        }
        boolean painted = false;
        int[] crossings = new int[xs.length];
        int end = Math.min(view.bottom(), round(bottom) + 1);
        for (int row = Math.max(view.top(), floor(top)); row < end; row++) {
            double y = row + 0.5;
            int count = 0;
            for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
                if ((ys[i] < y) != (ys[j] < y)) {
                    crossings[count++] = round(xs[i] + (y - ys[i]) * (xs[j] - xs[i]) / (ys[j] - ys[i]));
                }
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i + 1 < count; i += 2) {
                canvas.fill(view, crossings[i], row, crossings[i + 1], row + 1, argb);
                painted |= crossings[i] < crossings[i + 1];
            }
        }
        return painted;
    }
}
