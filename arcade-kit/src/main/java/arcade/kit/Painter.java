package arcade.kit;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Draws a world's actors, or their hit boxes. */
final class Painter implements Comparator<Actor> {
    private final World world;

    Painter(World world) {
        this.world = world;
    }

    void draw(Canvas canvas) {
        draw(canvas, world.all(Actor.class));
    }

    void drawNear(Canvas canvas, Area area, int margin) {
        List<Actor> actors = new ArrayList<>();
        for (Kind kind : world.population.kinds) {
            kind.actors.addTo(actors, Actor.class);
        }
        List<Actor> near = new ArrayList<>();
        for (Actor actor : actors) {
            if ((wrapShiftX(actor) != 0 || reaches(actor.x() - area.x(), actor.width(), area.width(), margin))
                    && (wrapShiftY(actor) != 0
                            || reaches(actor.y() - area.y(), actor.height(), area.height(), margin))) {
                near.add(actor);
            }
        }
        draw(canvas, near);
    }

    private static boolean reaches(double start, int size, int length, int margin) {
        return start + size >= -margin && start <= (double) length + margin;
    }

    private void draw(Canvas canvas, List<Actor> actors) {
        actors.sort(this);
        for (Actor actor : actors) {
            int from = canvas.drawables().size();
            actor.draw(canvas);
            int dx = wrapShiftX(actor);
            int dy = wrapShiftY(actor);
            if (dx != 0 || dy != 0) {
                repeat(canvas, from, dx, dy);
            }
        }
    }

    private int wrapShiftX(Actor actor) {
        return world.wrap.width == 0 ? 0 : wrapShift(actor.x(), actor.width(), world.width());
    }

    private int wrapShiftY(Actor actor) {
        return world.wrap.height == 0 ? 0 : wrapShift(actor.y(), actor.height(), world.height());
    }

    /** Returns the shift that shows the part beyond an edge at the opposite edge. */
    private static int wrapShift(double position, int size, int period) {
        return position < 0 ? period : position + size > period ? -period : 0;
    }

    private static void repeat(Canvas canvas, int from, int dx, int dy) {
        List<Drawable> all = canvas.drawables();
        Group drawn = Group.of(all.subList(from, all.size()));
        canvas.add(drawn.withOffset(dx, dy));
        if (dx != 0 && dy != 0) {
            canvas.add(drawn.withOffset(dx, 0));
            canvas.add(drawn.withOffset(0, dy));
        }
    }

    void drawOutlines(Canvas canvas) {
        for (Actor actor : world.all(Actor.class)) {
            Color color = actor.tagBits() == 0 ? Color.GRAY : actor instanceof Walls ? Color.CYAN : Color.LIME;
            Probe probe = world.probe();
            probe.clear(null);
            probe.offer(actor, actor.left(), actor.top(), actor.right(), actor.bottom());
            for (int i = 0; i < probe.count; i++) {
                Obstacle box = probe.found[i];
                canvas.add(Rect.of(
                                pixel(box.left),
                                pixel(box.top),
                                pixel(box.right - box.left),
                                pixel(box.bottom - box.top),
                                color)
                        .withOutline(1));
            }
        }
    }

    private static int pixel(long fixed) {
        return Canvas.pixel(Fixed.pixels(fixed));
    }

    @Override
    public int compare(Actor first, Actor second) {
        int byLevel = Integer.compare(first.drawLevel(), second.drawLevel());
        return byLevel != 0 ? byLevel : Integer.compare(first.id, second.id);
    }
}
