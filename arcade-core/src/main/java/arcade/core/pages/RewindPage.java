package arcade.core.pages;

import arcade.api.Button;
import arcade.api.Event;
import arcade.core.home.Failure;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.play.LiveRun;
import arcade.core.play.Rewind;
import arcade.core.screens.Banners;
import arcade.core.screens.View;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Held;
import arcade.runtime.step.Ticks;
import java.util.function.Supplier;

/** Runs back through a run's last half minute, and then lets play go on from there. */
final class RewindPage extends ModalPage {
    private static final int SPEED = 2;

    private final PlayPage play;
    private final Rewind rewind;
    private final boolean held;
    private final Held buttons = new Held();
    private boolean landing;

    RewindPage(Cabinet cabinet, PlayPage play, Rewind rewind, boolean held) {
        super(cabinet);
        this.play = play;
        this.rewind = rewind;
        this.held = held;
    }

    @Override
    public void update(Input input, int steps) {
        landing |= held && !input.rewinding();
        for (Event event : input.events()) {
            buttons.accept(event);
            landing |= Presses.confirms(event) && !held;
            if (Presses.cancels(event) && !held) {
                leave();
                return;
            }
        }
        if (!landing) {
            int direction = held || buttons.has(Button.LEFT, 1) ? -1 : buttons.has(Button.RIGHT, 1) ? 1 : 0;
            rewind.move(direction * SPEED * steps);
        } else if (rewind.isAtPresent()) {
            leave();
        } else {
            land();
        }
    }

    private void land() {
        try {
            LiveRun earlier = rewind.land(LoadingPage.WORK_NANOS);
            if (earlier != null) {
                play.rewound(earlier);
            }
        } catch (Failure e) {
            cabinet.notices.add(Failure.explain(e));
            leave();
        }
    }

    @Override
    void leave() {
        play.awaitButton();
        super.leave();
    }

    @Override
    public Mode mode() {
        return Mode.OVER_GAME;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        Scene scene = cabinet.layers.roomy(rewind.scene());
        long tenths = rewind.stepsBack() * 10 / Ticks.PER_SECOND;
        String status = (landing ? "► " : "◄◄ ") + "REWIND " + tenths / 10 + "." + tenths % 10 + " s";
        View bar = Banners.timeline(status, 1 - rewind.fraction(), scene.width(), scene.height());
        Scene timed = Layers.over(scene, bar.drawables());
        return held
                ? timed
                : Layers.over(timed, Banners.hint("←→ move · A play on from here · Esc back", scene.width()));
    }

    @Override
    public void close() {
        rewind.close();
    }
}
