package arcade.kit;

/** How a world repeats beyond its edges. */
final class Wrap {
    // In fixed point, and 0 on an axis that does not wrap.
    long width;
    long height;

    boolean isOn() {
        return (width | height) != 0;
    }

    long x(long x) {
        return width == 0 ? x : Math.floorMod(x, width);
    }

    long y(long y) {
        return height == 0 ? y : Math.floorMod(y, height);
    }
}
