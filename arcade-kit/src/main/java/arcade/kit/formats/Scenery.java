package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Color;
import arcade.kit.Canvas;
import java.util.ArrayList;
import java.util.List;

/** The tile objects that an object layer draws itself. It goes through all of them only when the view has moved far. */
final class Scenery {
    /** The pixels by which the view can move before that. */
    private static final int MARGIN = 256;

    private final List<MapObject> objects;
    private final Color tint;
    private final List<MapObject> near = new ArrayList<>();
    private Area nearArea = Area.of(0, 0, 0, 0);

    /** Takes the objects back to front. */
    Scenery(List<MapObject> objects, Color tint) {
        this.objects = objects;
        this.tint = tint;
    }

    void draw(Canvas canvas, Area view, int steps) {
        if (!nearArea.intersection(view).equals(view)) {
            nearArea = Area.of(
                    view.x() - MARGIN, view.y() - MARGIN, view.width() + 2 * MARGIN, view.height() + 2 * MARGIN);
            near.clear();
            for (MapObject object : objects) {
                if (mayShow(object, nearArea)) {
                    near.add(object);
                }
            }
        }
        for (MapObject object : near) {
            if (mayShow(object, view)) {
                canvas.add(object.sprite(steps).withTint(tint));
            }
        }
    }

    private static boolean mayShow(MapObject object, Area area) {
        // However it is anchored and turned, it lies within this distance of its position.
        double reach = object.width() + object.height();
        return Math.abs(object.anchor.x() - area.x() - area.width() / 2.0) < area.width() / 2.0 + reach
                && Math.abs(object.anchor.y() - area.y() - area.height() / 2.0) < area.height() / 2.0 + reach;
    }
}
