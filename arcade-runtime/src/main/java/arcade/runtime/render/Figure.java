package arcade.runtime.render;

import org.jspecify.annotations.Nullable;

/**
 * A drawable that is measured and joined to its assets. Its box holds all that it paints, counted from its origin.
 * What it paints in a pixel never depends on the clip, so a partial repaint gives the pixels of a whole one.
 */
abstract class Figure extends Box {
    /** What it paints its box with, once that is cached. */
    @Nullable
    SpriteBitmap bitmap;

    /** Paints with the origin at x and y. */
    abstract void paint(Canvas canvas, long x, long y);

    /** Says whether the other paints the same pixels, apart from those that {@link #addChanges} reports. */
    abstract boolean continues(Figure old);

    /** Reports where it differs from a figure that it {@link #continues}. */
    void addChanges(Figure old, PlacedFigure place, Damage damage) {}

    /** Returns about how many steps it repeats for each area that it is painted in, if so many rows show. */
    long overhead(int rows) {
        return 1;
    }

    /** Says whether it fills its box with opaque pixels. */
    boolean isSolid() {
        return false;
    }
}
