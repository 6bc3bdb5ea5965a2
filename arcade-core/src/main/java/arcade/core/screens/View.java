package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import java.util.List;
import java.util.Map;

/** A drawn screen, and the places on it that the mouse can choose, each under a number that its screen defines. */
public record View(List<Drawable> drawables, Map<Integer, Area> targets) {
    public static final int NOTHING = Integer.MIN_VALUE;

    /** Returns the number of the target under the mouse, the last if they overlap, or {@link #NOTHING}. */
    public int targetAt(MouseEvent mouse) {
        int found = NOTHING;
        for (Map.Entry<Integer, Area> target : targets.entrySet()) {
            if (target.getValue().contains(mouse.x(), mouse.y())) {
                found = target.getKey();
            }
        }
        return found;
    }

    /** Returns the number of the target on which an event presses the left button, or {@link #NOTHING}. */
    public int clicked(Event event) {
        return event instanceof MouseEvent mouse && mouse.pressed(MouseButton.LEFT) ? targetAt(mouse) : NOTHING;
    }
}
