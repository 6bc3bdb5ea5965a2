package arcade.core.session;

import arcade.api.Button;
import arcade.api.Event;
import arcade.core.base.Failure;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.run.Rewind;
import arcade.core.run.RunView;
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
    private boolean committing;

    RewindPage(Session session, PlayPage play, Rewind rewind, boolean held) {
        super(session);
        this.play = play;
        this.rewind = rewind;
        this.held = held;
    }

    @Override
    public void update(Input input, int steps) {
        committing |= held && !input.rewinding();
        for (Event event : input.events()) {
            buttons.accept(event);
            committing |= Presses.confirms(event) && !held;
            if (Presses.cancels(event) && !held) {
                leave();
                return;
            }
        }
        if (!committing) {
            int direction = held || buttons.has(Button.LEFT, 1) ? -1 : buttons.has(Button.RIGHT, 1) ? 1 : 0;
            rewind.move(direction * SPEED * steps);
        } else if (rewind.isAtPresent()) {
            leave();
        } else {
            commit();
        }
    }

    private void commit() {
        try {
            if (rewind.commit()) {
                play.awaitButton();
                session.pages.backTo(play);
            }
        } catch (Failure e) {
            session.notices.accept(Failure.explain(e));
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
        Scene scene = session.layers.roomy(rewind.scene());
        long tenths = rewind.stepsBack() * 10 / Ticks.PER_SECOND;
        String status = (committing ? "► " : "◄◄ ") + "REWIND " + tenths / 10 + "." + tenths % 10 + " s";
        View bar = Banners.timeline(status, 1 - rewind.fraction(), scene.width(), scene.height());
        Scene timed = Layers.over(scene, bar.drawables());
        return held
                ? timed
                : Layers.over(timed, Banners.hint("←→ move · A play on from here · Esc back", scene.width()));
    }

    @Override
    public RunView game() {
        RunView now = play.game();
        return new RunView(
                now.game(),
                now.state(),
                now.status(),
                rewind.scene(),
                now.soundtrack(),
                now.recentCues(),
                false,
                now.fault());
    }
}
