package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rectangle of pixels. */
public final class Area {
    private final int x;
    private final int y;
    private final int width;
    private final int height;

    private Area(int x, int y, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    /** Returns the area with this top-left corner. A negative size counts as 0. */
    public static Area of(int x, int y, int width, int height) {
        return new Area(x, y, Math.max(0, width), Math.max(0, height));
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Says whether it holds no pixel. */
    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** Says whether it holds the pixel. */
    public boolean contains(int px, int py) {
        return px >= x && py >= y && (long) px - x < width && (long) py - y < height;
    }

    /** Returns the pixels that are in both areas, which may be none. */
    public Area intersection(Area other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        long right = Math.min((long) x + width, (long) other.x + other.width);
        long bottom = Math.min((long) y + height, (long) other.y + other.height);
        return new Area(left, top, (int) Math.max(0, right - left), (int) Math.max(0, bottom - top));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Area a && x == a.x && y == a.y && width == a.width && height == a.height;
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, width, height);
    }

    @Override
    public String toString() {
        return width + "x" + height + " at " + x + "," + y;
    }
}
