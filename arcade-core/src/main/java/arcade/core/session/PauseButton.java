package arcade.core.session;

import arcade.api.Event;
import arcade.api.MouseEvent;
import arcade.core.screens.Banners;
import arcade.core.screens.View;
import arcade.core.widgets.Layers;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.util.List;

/**
 * The button in a game's top right corner that lets a mouse pause. It shows for a moment when the mouse first moves, and
 * while the pointer rests on it. While it is hidden, clicks there are the game's.
 */
final class PauseButton {
    private static final int INTRODUCTION_STEPS = 2 * Ticks.PER_SECOND;
    private static final int REST_STEPS = Ticks.PER_SECOND / 2;

    private boolean introduced;
    private int introductionLeft;
    private boolean pointedAt;

    /** For how long the pointer has been on it without a click. */
    private int restedSteps;

    /** Follows the mouse over a game of this width, and says whether it has clicked the button. */
    boolean update(List<Event> events, int steps, int width) {
        boolean showing = isShowing();
        introductionLeft = Math.max(0, introductionLeft - steps);
        restedSteps = pointedAt ? Math.min(REST_STEPS, restedSteps + steps) : 0;
        for (Event event : events) {
            if (event instanceof MouseEvent mouse) {
                View button = Banners.pauseButton(width);
                boolean clicked = button.clicked(mouse) != View.NOTHING;
                if (clicked && showing) {
                    return true;
                }
                pointedAt = button.targetAt(mouse) != View.NOTHING;
                restedSteps = clicked || !pointedAt ? 0 : showing ? REST_STEPS : restedSteps;
                if (!introduced && mouse.kind() == MouseEvent.Kind.MOVE) {
                    introduced = true;
                    introductionLeft = INTRODUCTION_STEPS;
                }
            }
        }
        return false;
    }

    /** Hides it, since the pointer is not followed while another page is on top. */
    void hide() {
        introductionLeft = 0;
        pointedAt = false;
        restedSteps = 0;
    }

    private boolean isShowing() {
        return introductionLeft > 0 || restedSteps == REST_STEPS;
    }

    Scene over(Scene game) {
        return isShowing() ? Layers.over(game, Banners.pauseButton(game.width()).drawables()) : game;
    }
}
