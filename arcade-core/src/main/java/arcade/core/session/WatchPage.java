package arcade.core.session;

import arcade.api.Button;
import arcade.api.Drawable;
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
import arcade.core.widgets.Layers;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Held;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** A replay being watched: it can be paused, sped up, scrubbed through, and stepped a frame at a time. */
final class WatchPage extends ModalPage {
    private static final int MAX_SPEED = 8;
    private static final int JUMP_STEPS = 5 * Ticks.PER_SECOND;
    private static final int HINT_STEPS = 3 * Ticks.PER_SECOND;
    /** A button that is held for longer than this goes on from its single frame to scrubbing. */
    private static final int SCRUB_AFTER_STEPS = 20;

    private final Replay replay;
    private final long length;
    private final Timeline timeline;
    private final Held buttons = new Held();
    private final Scrub scrub = new Scrub();
    private final TimelineDrag drag = new TimelineDrag();
    private long position = 1;
    private int speed = 1;
    private boolean paused;
    /** Whether a long seek has been cancelled, and the game has yet to stop. */
    private boolean stopping;

    private int stepsSinceInput;
    private int stepsSincePress;
    /** Whether the player has jumped, and the game has not arrived. */
    private boolean jumping = true;
    /** For how long the player has been waiting for that, with the same picture. */
    private int waitedSteps;

    private final ChangeDetector arrivals = new ChangeDetector();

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
        if (stopping && timeline.state() == Timeline.State.SEEKING) {
            return;
        } else if (stopping) {
            stopping = false;
            position = timeline.target();
        }
        stepsSinceInput = input.events().isEmpty() ? stepsSinceInput + steps : 0;
        stepsSincePress = Presses.any(input.events()) ? 0 : stepsSincePress + steps;
        long from = position;
        for (Event event : input.events()) {
            if (Presses.cancels(event)
                    || (event.pressed(MouseButton.LEFT) && closeButton().clicked(event) == 0)) {
                leave();
                return;
            }
            accept(event);
        }
        move(scrub.pass(paused && stepsSincePress > SCRUB_AFTER_STEPS ? Scrub.direction(buttons) : 0, steps));
        jumping = position != from || (jumping && timeline.state() == Timeline.State.SEEKING);
        waitedSteps = !arrivals.changed(timeline.scene()) && jumping ? waitedSteps + steps : 0;
        if (!trouble().isEmpty()) {
            position = Math.min(position, from);
        } else if (!jumping && !paused && !drag.isActive() && timeline.state() != Timeline.State.SEEKING) {
            move((long) speed * steps);
        }
        timeline.seek(position);
    }

    private void accept(Event event) {
        buttons.accept(event);
        boolean toggles = Presses.confirms(event) || (event.pressed(MouseButton.LEFT) && bar().clicked(event) != 0);
        if (toggles && position == length) {
            position = 1;
            paused = false;
        } else if (toggles) {
            paused = !paused;
        }
        int faster = -Presses.vertical(event);
        speed = Math.max(1, Math.min(MAX_SPEED, faster > 0 ? speed * 2 : faster < 0 ? speed / 2 : speed));
        if (!paused) {
            move((long) JUMP_STEPS * Presses.horizontal(event));
        } else if (!Presses.isRepeat(event)) {
            move(Presses.horizontal(event));
        }
        move(12L * JUMP_STEPS * Presses.page(event));
        if (event instanceof MouseEvent mouse) {
            drag.follow(mouse, bar(), length).ifPresent(step -> move(step - position));
        }
    }

    private void move(long steps) {
        position = Math.max(1, Math.min(length, position + steps));
    }

    /** Cancels a long seek, and pauses where that has come to. At any other time it closes the page. */
    @Override
    void leave() {
        if (waitedSteps >= Layers.LOADING_DELAY_STEPS && position > 1 && !stopping) {
            timeline.stopSeeking();
            stopping = true;
            paused = true;
        } else {
            super.leave();
        }
    }

    /** Returns why the replay cannot go on, or an empty text. */
    private String trouble() {
        GameFault fault = timeline.fault();
        OptionalLong difference = timeline.firstDifference();
        if (fault != null) {
            return session.notices.allowed(timeline.game().name() + " " + fault.getMessage());
        }
        return difference.isEmpty()
                ? ""
                : timeline.game().name() + " does not play this run the same way again, by frame "
                        + difference.getAsLong();
    }

    private View closeButton() {
        return Banners.closeButton(session.layers.roomy(timeline.scene()).width());
    }

    private View bar() {
        Scene picture = session.layers.roomy(timeline.scene());
        String state = position == length ? "■ END" : paused ? "■ PAUSED" : speed == 1 ? "►" : "►► " + speed + "x";
        String status = state + "  " + Words.time(position) + " / " + Words.time(length);
        return Banners.timeline(status, (double) position / (double) length, picture.width(), picture.height());
    }

    @Override
    public boolean isStill() {
        return timeline.state() != Timeline.State.SEEKING && !isPlayingByItself() && Scrub.direction(buttons) == 0;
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
        return !jumping && !drag.isActive() && speed == 1 && isPlayingByItself();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        Scene picture = session.layers.roomy(timeline.scene());
        int width = picture.width();
        int height = picture.height();
        if (!trouble().isEmpty()) {
            return Layers.over(picture, Banners.prompt(trouble(), width, height));
        }
        List<Drawable> top = new ArrayList<>();
        if (stepsSinceInput < HINT_STEPS) {
            String a = session.prompts().of(Button.A);
            String keys =
                    paused ? "←→ one frame, or hold to scrub · " + a + " play" : "←→ seek · ↑↓ speed · " + a + " pause";
            top.addAll(Banners.hints(List.of(keys + " · " + session.prompts().back() + " back"), width));
        }
        boolean showsBar = stepsSinceInput < HINT_STEPS || paused || speed > 1 || position == length;
        if (showsBar) {
            top.addAll(bar().drawables());
            top.addAll(closeButton().drawables());
        }
        String label = "REPLAY · " + String.join(", ", replay.names()) + (paused ? " · frame " + position : "");
        top.addAll(Banners.label(label, showsBar ? 1 : 0, width, height));
        return session.layers.loading(Layers.over(picture, top), "SEEKING", waitedSteps, timeline.progress());
    }
}
