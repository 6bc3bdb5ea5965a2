package arcade.core.session;

import arcade.api.Area;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.GameFault;
import arcade.core.replay.Replay;
import arcade.core.run.Recording;
import arcade.core.run.RunView;
import arcade.core.run.Timeline;
import arcade.core.screens.Banners;
import arcade.core.screens.View;
import arcade.core.screens.Words;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** A replay being watched: it can be paused, sped up and moved through. */
final class WatchPage extends ModalPage {
    private static final int MAX_SPEED = 8;
    private static final int JUMP_STEPS = 5 * Ticks.PER_SECOND;

    private static final int HINT_STEPS = 3 * Ticks.PER_SECOND;

    private final Replay replay;
    private final long length;
    private final Timeline timeline;
    private long position = 1;
    private int speed = 1;
    private boolean paused;
    private int stepsSinceInput;

    /** Whether the player has jumped, and the game has not arrived. */
    private boolean jumping = true;

    WatchPage(Session session, Recording recording) {
        super(session);
        replay = recording.replay();
        length = Math.max(1, Math.max(replay.end().steps(), replay.faultBy()));
        timeline = session.activities.add(this, session.activities.take(recording.game()));
        timeline.begin(replay);
        timeline.seek(position);
    }

    @Override
    public void update(Input input, int steps) {
        stepsSinceInput = input.events().isEmpty() ? stepsSinceInput + steps : 0;
        long from = position;
        for (Event event : input.events()) {
            if (Presses.cancels(event)) {
                leave();
                return;
            }
            accept(event);
        }
        jumping = position != from || (jumping && timeline.state() == Timeline.State.SEEKING);
        if (!trouble().isEmpty()) {
            position = Math.min(position, from);
        } else if (!jumping && !paused && timeline.state() != Timeline.State.SEEKING) {
            position = Math.min(length, position + (long) speed * steps);
        }
        timeline.seek(position);
    }

    private void accept(Event event) {
        if (Presses.confirms(event) && position == length) {
            position = 1;
        } else if (Presses.confirms(event)) {
            paused = !paused;
        }
        int faster = -Presses.vertical(event);
        speed = Math.max(1, Math.min(MAX_SPEED, faster > 0 ? speed * 2 : faster < 0 ? speed / 2 : speed));
        position += (long) JUMP_STEPS * (Presses.horizontal(event) + 12 * Presses.page(event));
        if (event instanceof MouseEvent mouse && event.pressed(MouseButton.LEFT) && bar().targetAt(mouse) == 0) {
            Area bar = Objects.requireNonNull(bar().targets().get(0));
            position = length * (mouse.x() - bar.x()) / bar.width();
        }
        position = Math.max(1, Math.min(length, position));
    }

    /** Returns why the replay cannot go on, or an empty text. */
    private String trouble() {
        GameFault fault = timeline.fault();
        OptionalLong difference = timeline.firstDifference();
        if (fault != null) {
            return timeline.game().name() + " " + fault.getMessage();
        }
        return difference.isEmpty()
                ? ""
                : timeline.game().name() + " does not play this run the same way again, by frame "
                        + difference.getAsLong();
    }

    private View bar() {
        Scene picture = session.layers.roomy(timeline.scene());
        String state = position == length ? "■ END" : paused ? "■ PAUSED" : speed == 1 ? "►" : "►► " + speed + "x";
        String status = state + "  " + Words.time(position) + " / " + Words.time(length);
        return Banners.timeline(status, (double) position / (double) length, picture.width(), picture.height());
    }

    @Override
    public boolean isStill() {
        return timeline.state() != Timeline.State.SEEKING && !isPlayingByItself();
    }

    @Override
    public boolean isPlayingByItself() {
        return !paused && position < length && trouble().isEmpty();
    }

    @Override
    public RunView game() {
        return timeline.view();
    }

    @Override
    public boolean isSounding() {
        return !jumping && speed == 1 && isPlayingByItself();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        Scene picture = session.layers.roomy(timeline.scene());
        if (!trouble().isEmpty()) {
            return Layers.over(picture, Banners.prompt(trouble(), picture.width(), picture.height()));
        }
        if (stepsSinceInput < HINT_STEPS) {
            String hint = replay.player() + " · ←→ seek · ↑↓ speed · A pause · Esc back";
            return Layers.over(Layers.over(picture, bar().drawables()), Banners.hint(hint, picture.width()));
        }
        return !paused && speed == 1 && position < length ? picture : Layers.over(picture, bar().drawables());
    }
}
