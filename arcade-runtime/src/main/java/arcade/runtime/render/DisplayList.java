package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The visible drawables of a scene as one flat list of figures, back to front, with groups worked into them. */
final class DisplayList {
    private final ArrayList<PlacedFigure> entries = new ArrayList<>();
    private int size;
    private long overhead;

    int size() {
        return size;
    }

    /** Returns the most work that is repeated for each area painted. */
    long overhead() {
        return overhead;
    }

    PlacedFigure get(int index) {
        return entries.get(index);
    }

    /** Replaces the figures with those for a canvas that shows one area of the drawables. */
    void fill(List<Drawable> drawables, Area view, Figures figures) {
        size = 0;
        overhead = 0;
        Box clip = new Box();
        clip.set(0, 0, view.width(), view.height());
        add(drawables, -(long) view.x(), -(long) view.y(), clip, figures);
        entries.subList(size, entries.size()).clear();
    }

    private void add(List<Drawable> drawables, long x, long y, Box clip, Figures figures) {
        for (int i = 0; i < drawables.size(); i++) {
            Drawable drawable = drawables.get(i);
            if (drawable instanceof Sprite sprite) {
                add(figures.variant(sprite), x + sprite.x(), y + sprite.y(), clip);
            } else if (drawable instanceof Group group) {
                Box inner = clip.within(group, x, y);
                if (!inner.isEmpty()) {
                    add(group.children(), x + group.x(), y + group.y(), inner, figures);
                }
            } else {
                add(figures.of(drawable), x, y, clip);
            }
        }
    }

    private void add(Figure figure, long x, long y, Box clip) {
        long left = Math.max(clip.left, x + figure.left);
        long top = Math.max(clip.top, y + figure.top);
        long right = Math.min(clip.right, x + figure.right);
        long bottom = Math.min(clip.bottom, y + figure.bottom);
        if (left >= right || top >= bottom) {
            return;
        }
        if (size == entries.size()) {
            entries.add(new PlacedFigure(figure));
        }
        PlacedFigure placed = entries.get(size++);
        placed.figure = figure;
        placed.x = x;
        placed.y = y;
        placed.left = (int) left;
        placed.top = (int) top;
        placed.right = (int) right;
        placed.bottom = (int) bottom;
        overhead += figure.overhead(placed.bottom - placed.top);
    }
}
