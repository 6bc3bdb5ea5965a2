package arcade.runtime.render;

import arcade.api.Drawable;
import arcade.api.Group;
import java.util.ArrayList;
import java.util.List;

/** Which marked effects one viewer sees. It works on finished scenes, so it cannot change a run. */
public record EffectFilter(boolean flashes, boolean shakes) {
    public static final EffectFilter ALL = new EffectFilter(true, true);

    /** Returns the scene without the effects that are turned off. */
    public Scene apply(Scene scene) {
        return flashes && shakes
                ? scene
                : new Scene(scene.width(), scene.height(), filter(scene.drawables()), scene.assets());
    }

    private List<Drawable> filter(List<Drawable> drawables) {
        List<Drawable> kept = new ArrayList<>(drawables.size());
        for (Drawable drawable : drawables) {
            if (flashes || !drawable.isFlash()) {
                kept.add(drawable instanceof Group group ? filter(group) : drawable);
            }
        }
        return kept;
    }

    private Group filter(Group group) {
        return (shakes ? group : group.withShake(0, 0)).withChildren(filter(group.children()));
    }
}
