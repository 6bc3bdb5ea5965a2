package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Group;

/** A rectangle that can be changed, with edges wide enough for any sum of offsets. Right and bottom are outside. */
class Box {
    long left;
    long top;
    long right;
    long bottom;

    final void set(long left, long top, long right, long bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    final boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    /** Returns the same as an area. It must be small and near enough to be one. */
    final Area area() {
        return Area.of((int) left, (int) top, (int) (right - left), (int) (bottom - top));
    }

    final long size() {
        return (right - left) * (bottom - top);
    }

    /** Returns the size of the box around both, which lie on a canvas. */
    final long sizeWith(Box other) {
        // Unlike that of two longs, the larger of two ints is found without a branch.
        int width = Math.max((int) right, (int) other.right) - Math.min((int) left, (int) other.left);
        int height = Math.max((int) bottom, (int) other.bottom) - Math.min((int) top, (int) other.top);
        return (long) width * height;
    }

    final boolean overlaps(Box other) {
        return ((left - other.right) & (other.left - right) & (top - other.bottom) & (other.top - bottom)) < 0;
    }

    /** Grows to hold another rectangle as well. An empty one counts for nothing. */
    final void include(long left, long top, long right, long bottom) {
        if (left >= right || top >= bottom) {
            return;
        }
        if (isEmpty()) {
            set(left, top, right, bottom);
        } else {
            set(
                    Math.min(this.left, left),
                    Math.min(this.top, top),
                    Math.max(this.right, right),
                    Math.max(this.bottom, bottom));
        }
    }

    /** Grows to hold another box that is moved by x and y. */
    final void include(Box other, long x, long y) {
        include(x + other.left, y + other.top, x + other.right, y + other.bottom);
    }

    /** Shrinks to the part within an area that is moved by x and y. */
    final void keep(Area area, long x, long y) {
        set(
                Math.max(left, x + area.x()),
                Math.max(top, y + area.y()),
                Math.min(right, x + area.x() + area.width()),
                Math.min(bottom, y + area.y() + area.height()));
    }

    /** Returns this clip as it is for the children of a group, in a list whose origin is at x and y. */
    final Box within(Group group, long x, long y) {
        Area clip = group.clip().orElse(null);
        if (clip == null) {
            return this;
        }
        Box inner = new Box();
        inner.set(left, top, right, bottom);
        inner.keep(clip, x, y);
        return inner;
    }

    static int clamp(long value, int min, int max) {
        return (int) Math.max(min, Math.min(max, value));
    }
}
