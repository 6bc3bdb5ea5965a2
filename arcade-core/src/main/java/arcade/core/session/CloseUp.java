package arcade.core.session;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.api.Frame;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Text;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shows a part of a game's screen at its full size, and moves now and then to where the most is happening. */
final class CloseUp {
    /** The pictures between two looks at what has moved, and the looks between two moves of the view. */
    private static final int PICTURES_A_LOOK = 2;

    private static final int LOOKS_A_MOVE = 15;

    /** The view moves only to where it would see this many times as much. */
    private static final double BETTER = 1.3;

    /** Anything larger, in pixels, is scenery. */
    private static final int FIGURE = 64;

    private static final int MAX_FIGURES = 2000;

    private final Axis across = new Axis(Text.CELL_WIDTH);
    private final Axis down = new Axis(Text.CELL_HEIGHT);
    private final Frames frames = new Frames();
    private Set<Area> before = Set.of();
    private int pictures;

    /** How much has moved in each column, or each row, and where the view begins. */
    private static final class Axis {
        private final int cell;
        private final int[] movement = new int[Header.DEFAULT_WIDTH / Text.CELL_WIDTH];
        private int first = -1;

        Axis(int cell) {
            this.cell = cell;
        }

        void add(int pixel) {
            if (pixel >= 0 && pixel / cell < movement.length) {
                movement[pixel / cell]++;
            }
        }

        /** Of equally good places, it takes the one nearest to the middle of the screen. */
        void aim(int screen, int view) {
            int spare = Math.max(0, (screen - view) / cell);
            int best = spare / 2;
            for (int from = 0; from <= spare; from++) {
                int gain = seen(from, view) - seen(best, view);
                if (gain > 0 || (gain == 0 && Math.abs(2 * from - spare) < Math.abs(2 * best - spare))) {
                    best = from;
                }
            }
            if (first < 0 || seen(best, view) > BETTER * seen(first, view)) {
                first = best;
            }
            Arrays.fill(movement, 0);
        }

        private int seen(int from, int view) {
            return Arrays.stream(movement, from, Math.min(movement.length, from + view / cell))
                    .sum();
        }

        /** Returns how far to move the screen, in whole cells. One that is smaller than the view lies in its middle. */
        int offset(int screen, int view) {
            return screen <= view ? (view - screen) / 2 / cell * cell : -first * cell;
        }
    }

    /** Returns the next picture of a screen of at most the default size, in some pixels. It names the scene's assets. */
    Drawable show(Scene scene, Area view) {
        if (pictures % PICTURES_A_LOOK == 0 && (scene.width() > view.width() || scene.height() > view.height())) {
            look(scene);
        }
        if (pictures++ % (PICTURES_A_LOOK * LOOKS_A_MOVE) == 0) {
            across.aim(scene.width(), view.width());
            down.aim(scene.height(), view.height());
        }
        int x = view.x() + across.offset(scene.width(), view.width());
        int y = view.y() + down.offset(scene.height(), view.height());
        return Group.of(scene.drawables())
                .withOffset(x, y)
                .withClip(view.intersection(Area.of(x, y, scene.width(), scene.height())));
    }

    private void look(Scene scene) {
        Set<Area> figures = new HashSet<>();
        collect(frames.next(scene, List.of(), false), scene.drawables(), 0, 0, figures);
        for (Area figure : pictures == 0 ? Set.<Area>of() : figures) {
            if (!before.contains(figure)) {
                across.add(figure.x() + figure.width() / 2);
                down.add(figure.y() + figure.height() / 2);
            }
        }
        before = figures;
    }

    /** Leaves out what a terminal does not show, such as sparks and shadows. */
    private static void collect(Frame frame, List<Drawable> drawables, int x, int y, Set<Area> figures) {
        for (Drawable drawable : drawables) {
            Glyph glyph = drawable.glyph().orElse(null);
            if (figures.size() >= MAX_FIGURES || (glyph != null && glyph.text().isEmpty())) {
                continue;
            } else if (glyph == null && drawable instanceof Group group) {
                collect(frame, group.children(), x + group.x(), y + group.y(), figures);
                continue;
            }
            Area bounds = frame.bounds(drawable);
            if (!bounds.isEmpty() && Math.max(bounds.width(), bounds.height()) <= FIGURE) {
                figures.add(Area.of(x + bounds.x(), y + bounds.y(), bounds.width(), bounds.height()));
            }
        }
    }
}
