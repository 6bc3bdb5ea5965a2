package arcade.display.terminal.paint;

import arcade.api.Area;

/**
 * Maps the pixels of one list of drawables to blocks, and holds the blocks that it may paint: from left and top up to,
 * but not including, right and bottom.
 */
record View(double scale, double offsetX, double offsetY, int left, int top, int right, int bottom) {
    /** Keeps absurd coordinates where sums of them cannot overflow. */
    private static final double FAR = 1 << 28;

    double x(double pixel) {
        return (pixel + offsetX) * scale;
    }

    double y(double pixel) {
        return (pixel + offsetY) * scale;
    }

    View moved(int x, int y) {
        return new View(scale, offsetX + x, offsetY + y, left, top, right, bottom);
    }

    View clipped(Area area) {
        return new View(
                scale,
                offsetX,
                offsetY,
                Math.max(left, round(x(area.x()))),
                Math.max(top, round(y(area.y()))),
                Math.min(right, round(x((double) area.x() + area.width()))),
                Math.min(bottom, round(y((double) area.y() + area.height()))));
    }

    boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    /** Says whether an area of pixels overlaps the view. */
    boolean touches(Area area) {
        return !area.isEmpty()
                && x(area.x()) < right
                && y(area.y()) < bottom
                && x((double) area.x() + area.width()) > left
                && y((double) area.y() + area.height()) > top;
    }

    boolean hasBlock(int x, int y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    boolean hasCell(int column, int row) {
        return column >= left && column < right && row >= firstRow() && row < endRow();
    }

    int firstRow() {
        return top >> 1;
    }

    int endRow() {
        return (bottom + 1) >> 1;
    }

    static int round(double blocks) {
        return floor(blocks + 0.5);
    }

    static int floor(double blocks) {
        return (int) Math.floor(Math.max(-FAR, Math.min(FAR, blocks)));
    }
}
