package arcade.runtime.render;

import arcade.api.Area;

/** A figure in its place: where its origin is, and the part of the canvas that it may paint. Used again each frame. */
final class PlacedFigure {
    Figure figure;
    long x;
    long y;
    int left;
    int top;
    int right;
    int bottom;

    PlacedFigure(Figure figure) {
        this.figure = figure;
    }

    boolean touches(Area area) {
        return bottom > area.y()
                && top < area.y() + area.height()
                && right > area.x()
                && left < area.x() + area.width();
    }

    boolean continues(PlacedFigure old) {
        return left == old.left
                && top == old.top
                && right == old.right
                && bottom == old.bottom
                && x == old.x
                && y == old.y
                && figure.continues(old.figure);
    }

    /** Returns a number that is the same for figures that continue each other. */
    int placeHash() {
        return ((((left * 4099 + top) * 4099 + right) * 4099 + bottom) * 0x9E3779B9) >>> 8;
    }
}
