package arcade.core.pages;

import arcade.api.Area;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.GameFault;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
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
    /** How long a seek back waits for another, since each one starts a process. */
    private static final int SETTLE_STEPS = 10;

    private static final int HINT_STEPS = 3 * Ticks.PER_SECOND;

    private final Replay replay;
    private final long length;
    private Playback playback;
    private Scene picture;
    private long position = 1;
    private int speed = 1;
    private boolean paused;
    private boolean caughtUp;
    private int untouchedSteps;
    private int stillSteps;
    private String trouble = "";

    WatchPage(Cabinet cabinet, InstalledPlugin game, Replay replay) {
        super(cabinet);
        this.replay = replay;
        length = Math.max(1, Math.max(replay.end().steps(), replay.faultBy()));
        playback = begin(game);
        picture = playback.scene();
    }

    private Playback begin(InstalledPlugin game) {
        Playback fresh = cabinet.loader.take(game);
        fresh.begin(replay.start(), replay.input());
        return fresh;
    }

    @Override
    public void update(Input input, int steps) {
        untouchedSteps = input.events().isEmpty() ? untouchedSteps + steps : 0;
        stillSteps += steps;
        long from = position;
        for (Event event : input.events()) {
            if (Presses.cancels(event)) {
                leave();
                return;
            }
            accept(event);
        }
        if (position != from) {
            caughtUp = false;
            stillSteps = 0;
        } else if (caughtUp && !paused) {
            position = Math.min(length, position + (long) speed * steps);
        }
        follow();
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

    /** A game cannot step back, so going back is a new process that runs forward. */
    private void follow() {
        if (position < playback.goal()) {
            if (stillSteps < SETTLE_STEPS) {
                return;
            }
            playback.close();
            playback = begin(playback.game());
            trouble = "";
        }
        if (!trouble.isEmpty()) {
            position = playback.goal();
            return;
        }
        playback.advanceTo(position);
        caughtUp = playback.poll(LoadingPage.WORK_NANOS);
        GameFault fault = playback.fault();
        OptionalLong difference = playback.firstDifference(replay);
        if (fault != null) {
            trouble = playback.game().name() + " " + fault.getMessage();
        } else if (difference.isPresent()) {
            trouble = playback.game().name() + " does not play this run the same way again, by frame "
                    + difference.getAsLong();
        } else if (caughtUp) {
            picture = cabinet.layers.roomy(playback.scene());
        }
    }

    private View bar() {
        String state = position == length ? "■ END" : paused ? "■ PAUSED" : speed == 1 ? "►" : "►► " + speed + "x";
        String status = state + "  " + Words.time(position) + " / " + Words.time(length);
        return Banners.timeline(status, (double) position / (double) length, picture.width(), picture.height());
    }

    @Override
    public boolean isStill() {
        return caughtUp && !isPlayingByItself();
    }

    @Override
    public boolean isPlayingByItself() {
        return !paused && position < length && trouble.isEmpty();
    }

    @Override
    public Playback heard() {
        return playback;
    }

    @Override
    public boolean isSounding() {
        return caughtUp && !paused && speed == 1 && position < length && trouble.isEmpty();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        if (!trouble.isEmpty()) {
            return Layers.over(picture, Banners.prompt(trouble, picture.width(), picture.height()));
        }
        if (untouchedSteps < HINT_STEPS) {
            String hint = replay.player() + " · ←→ seek · ↑↓ speed · A pause · Esc back";
            return Layers.over(Layers.over(picture, bar().drawables()), Banners.hint(hint, picture.width()));
        }
        return !paused && speed == 1 && position < length ? picture : Layers.over(picture, bar().drawables());
    }

    @Override
    public void close() {
        playback.close();
    }
}
