package arcade.runtime.render;

import arcade.api.Area;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The parts of a screen to repaint, as a few rectangles that do not overlap. */
final class Damage {
    private static final int MAX_AREAS = 32;

    /** Two rectangles are joined if that repaints no more than this many pixels needlessly. */
    private static final int CHEAP_WASTE = 256;

    private final Area screen;
    private final int maxAreas;
    private final ArrayList<Box> areas = new ArrayList<>();
    private long pixels;

    /** Keeps to so few areas that their overhead stays in proportion to the screen. */
    Damage(Area screen, long overhead) {
        this.screen = screen;
        maxAreas = Box.clamp(4L * screen.width() * screen.height() / (overhead + 1), 1, MAX_AREAS);
    }

    /** Says whether so much is damaged that one repaint of everything is cheaper. */
    boolean isWhole() {
        return 3 * pixels > 2L * screen.width() * screen.height();
    }

    List<Area> areas() {
        if (isWhole()) {
            return List.of(screen);
        }
        List<Area> found = new ArrayList<>(areas.size());
        for (Box box : areas) {
            found.add(box.area());
        }
        return Collections.unmodifiableList(found);
    }

    void addAll() {
        add(0, 0, screen.width(), screen.height());
    }

    void add(PlacedFigure placed) {
        add(placed.left, placed.top, placed.right, placed.bottom);
    }

    void add(int left, int top, int right, int bottom) {
        if (left >= right || top >= bottom || isWhole()) {
            return;
        }
        Box area = new Box();
        area.set(left, top, right, bottom);
        for (int partner = partner(area); partner >= 0; partner = partner(area)) {
            Box joined = areas.remove(partner);
            pixels -= joined.size();
            area.include(joined, 0, 0);
        }
        areas.add(area);
        pixels += area.size();
    }

    /** Returns the index of the rectangle to join an area with, or -1 if it is better alone. */
    private int partner(Box area) {
        int best = -1;
        long least = areas.size() < maxAreas ? CHEAP_WASTE + 1 : Long.MAX_VALUE;
        for (int i = areas.size() - 1; i >= 0; i--) {
            Box other = areas.get(i);
            if (area.overlaps(other)) {
                return i;
            }
            long waste = area.sizeWith(other) - area.size() - other.size();
            if (waste < least) {
                least = waste;
                best = i;
            }
        }
        return best;
    }
}
