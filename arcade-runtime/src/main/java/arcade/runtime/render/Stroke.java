package arcade.runtime.render;

import org.jspecify.annotations.Nullable;

/**
 * The pixels of one straight line, row by row: those within a band along it and between its ends. Products of
 * coordinates can overflow a long, so they are doubles, which are exact for lines of any sensible length.
 */
final class Stroke {
    private final long x;
    private final long y;
    private final double dx;
    private final double dy;
    private final double side;
    private final double halfBand;
    private final double cap;
    private final int thickness;
    private final Box box = new Box();
    private double from;
    private double to;

    Stroke(long x1, long y1, long x2, long y2, int thickness) {
        boolean level = Math.abs(x2 - x1) >= Math.abs(y2 - y1);
        boolean forward = level ? x1 <= x2 : y1 <= y2; // so that swapping the ends changes nothing
        this.x = forward ? x1 : x2;
        this.y = forward ? y1 : y2;
        this.dx = (double) (forward ? x2 - x1 : x1 - x2);
        this.dy = (double) (forward ? y2 - y1 : y1 - y2);
        this.side = level ? 1 : -1;
        this.thickness = thickness;
        double length = Math.sqrt(dx * dx + dy * dy);
        // A thin line has exactly one pixel for each step along its longer axis.
        this.halfBand = (thickness == 1 ? (level ? dx : dy) : thickness * length) / 2;
        this.cap = length / 2;
        long padX = pad(dx, dy, length);
        long padY = pad(dy, dx, length);
        box.set(
                Math.min(x1, x2) - padX / 2,
                Math.min(y1, y2) - padY / 2,
                Math.max(x1, x2) + (padX + 1) / 2,
                Math.max(y1, y2) + (padY + 1) / 2);
    }

    /** Returns the width of an end along one axis. */
    private long pad(double along, double across, double length) {
        if (thickness == 1 || along == 0) {
            return thickness;
        }
        return 2 * (long) ((thickness * Math.abs(across) + Math.abs(along)) / (2 * length)) + 1;
    }

    Box box() {
        return box;
    }

    /** Adds the line to a mask over the canvas's clip, or paints it if there is no mask. */
    void trace(Canvas canvas, @Nullable Mask mask, int color) {
        int left = canvas.clipX(box.left);
        int right = canvas.clipX(box.right);
        int end = left < right ? canvas.clipY(box.bottom) : 0;
        for (int row = canvas.clipY(box.top); row < end; row++) {
            from = (double) (left - x);
            to = (double) (right - x);
            double down = (double) (row - y);
            if (cap == 0) {
                long inset = CircleFigure.inset(thickness, row - box.top);
                narrow(1, 0, (double) (box.left + inset - x), (double) (box.right - inset - x));
            } else {
                narrow(-side * dy, side * dx * down, -halfBand, halfBand);
                if (thickness > 1) {
                    narrow(dx, dy * down, -cap, dx * dx + dy * dy + cap);
                }
            }
            if (from >= to) {
                continue;
            }
            if (mask == null) {
                canvas.span(row, (int) (x + (long) from), (int) (x + (long) to), color);
            } else {
                mask.add(row, (int) (x + (long) from), (int) (x + (long) to));
            }
        }
    }

    /** Keeps the columns for which {@code low <= slope * column + offset < high}. */
    private void narrow(double slope, double offset, double low, double high) {
        if (slope > 0) {
            from = Math.max(from, Math.ceil((low - offset) / slope));
            to = Math.min(to, Math.ceil((high - offset) / slope));
        } else if (slope < 0) {
            from = Math.max(from, Math.floor((high - offset) / slope) + 1);
            to = Math.min(to, Math.floor((low - offset) / slope) + 1);
        } else if (offset < low || offset >= high) {
            to = from;
        }
    }
}
