package arcade.runtime.render;

import arcade.api.Area;
import java.util.ArrayList;
import java.util.List;

/** The parts of a screen to repaint, as a few rectangles that do not overlap. */
final class Damage {
    private static final int MAX_AREAS = 32;

    /** Two rectangles are joined if that repaints no more than this many pixels needlessly. */
    private static final int CHEAP_WASTE = 256;

    private final Area screen;
    private final int maxAreas;
    private final List<Area> areas = new ArrayList<>();
    private int pixels;

    /** Keeps to so few areas that their overhead stays in proportion to the screen. */
    Damage(Area screen, long overhead) {
        this.screen = screen;
        maxAreas = Box.clamp(4L * size(screen) / (overhead + 1), 1, MAX_AREAS);
    }

    /** Says whether so much is damaged that one repaint of everything is cheaper. */
    boolean isWhole() {
        return 3 * pixels > 2 * size(screen);
    }

    List<Area> areas() {
        return isWhole() ? List.of(screen) : List.copyOf(areas);
    }

    void add(Mark mark) {
        add(mark.left, mark.top, mark.right, mark.bottom);
    }

    void add(int left, int top, int right, int bottom) {
        if (left >= right || top >= bottom || isWhole()) {
            return;
        }
        Area area = Area.of(left, top, right - left, bottom - top);
        for (int partner = partner(area); partner >= 0; partner = partner(area)) {
            Area joined = areas.remove(partner);
            pixels -= size(joined);
            area = union(area, joined);
        }
        areas.add(area);
        pixels += size(area);
    }

    /** Returns the index of the rectangle to join an area with, or -1 if it is better alone. */
    private int partner(Area area) {
        int best = -1;
        int least = areas.size() < maxAreas ? CHEAP_WASTE + 1 : Integer.MAX_VALUE;
        for (int i = areas.size() - 1; i >= 0; i--) {
            Area other = areas.get(i);
            if (!area.intersection(other).isEmpty()) {
                return i;
            }
            int waste = size(union(area, other)) - size(area) - size(other);
            if (waste < least) {
                least = waste;
                best = i;
            }
        }
        return best;
    }

    private static Area union(Area a, Area b) {
        int x = Math.min(a.x(), b.x());
        int y = Math.min(a.y(), b.y());
        return Area.of(
                x,
                y,
                Math.max(a.x() + a.width(), b.x() + b.width()) - x,
                Math.max(a.y() + a.height(), b.y() + b.height()) - y);
    }

    private static int size(Area area) {
        return area.width() * area.height();
    }
}
