package arcade.core.session;

import arcade.api.Button;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.run.Rewind;
import arcade.core.screens.Banners;
import arcade.core.screens.View;
import arcade.core.screens.Words;
import arcade.core.widgets.Layers;
import arcade.core.widgets.Prompts;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Held;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Runs back through a run, as far as its start, and then lets play go on from there. */
final class RewindPage extends ModalPage {
    private final PlayPage play;
    private final Rewind rewind;
    /** Whether it is steered by holding its key, and not by left and right. */
    private final boolean held;

    private final Held buttons = new Held();
    private final Scrub scrub = new Scrub();
    private final TimelineDrag drag = new TimelineDrag();
    private int waitedSteps;

    RewindPage(Session session, PlayPage play, Rewind rewind, boolean held) {
        super(session);
        this.play = play;
        this.rewind = rewind;
        this.held = held;
    }

    @Override
    public void update(Input input, int steps) {
        boolean chosen = held && !input.rewinding();
        for (Event event : input.events()) {
            buttons.accept(event);
            chosen |= !held && Presses.confirms(event);
            if (!held && event instanceof MouseEvent mouse) {
                point(mouse);
            }
            // While the key is held, and just after, a button is meant for the game.
            if (Presses.cancels(event) && (!held || waitedSteps >= Layers.LOADING_DELAY_STEPS)) {
                rewind.cancel();
            }
        }
        if (chosen) {
            rewind.commit();
        } else {
            rewind.move(scrub.pass(held ? -1 : Scrub.direction(buttons), steps));
        }
        Rewind.Status status = rewind.status();
        switch (status.phase()) {
            case CHOOSING -> {}
            case COMMITTING, RETURNING -> waitedSteps += steps;
            case DONE -> {
                play.awaitButton(consequence(status));
                session.pages.backTo(play);
            }
            case CANCELLED -> {
                play.awaitButton();
                session.pages.back();
            }
        }
    }

    /** The bar is dragged, the corner's button cancels, and a click anywhere else plays on. */
    private void point(MouseEvent mouse) {
        Rewind.Status status = rewind.status();
        OptionalLong dragged = drag.follow(mouse, bar(status), status.end().steps());
        if (dragged.isPresent()) {
            rewind.move(dragged.getAsLong() - status.step());
        } else if (Banners.closeButton(picture().width()).clicked(mouse) != View.NOTHING) {
            rewind.cancel();
        } else if (mouse.pressed(MouseButton.LEFT)) {
            rewind.commit();
        }
    }

    private static String consequence(Rewind.Status status) {
        return switch (status.effect()) {
            case KEEPS_SCORE ->
                "Your score of " + Words.number(status.end().score())
                        + " keeps its place · play now counts in the rewound table";
            case COUNTS_AS_REWOUND -> "Play now counts in the rewound table";
            case UNRANKED -> "";
        };
    }

    @Override
    void leave() {
        rewind.cancel();
    }

    @Override
    public Mode mode() {
        return Mode.OVER_GAME;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        Rewind.Status status = rewind.status();
        Scene scene = picture();
        Prompts prompts = session.prompts();
        String keys =
                held ? "" : "←→ move · " + prompts.of(Button.A) + " or a click plays on · " + prompts.back() + " back";
        List<Drawable> top = new ArrayList<>(bar(status).drawables());
        top.addAll(Banners.hints(List.of(consequence(status), keys), scene.width()));
        if (!held) {
            top.addAll(Banners.closeButton(scene.width()).drawables());
        }
        Scene labelled = Layers.over(scene, top);
        String title = status.phase() == Rewind.Phase.RETURNING ? "RETURNING" : "REWINDING";
        return session.layers.loading(labelled, title, waitedSteps, status.progress());
    }

    private Scene picture() {
        return session.layers.roomy(play.game().scene());
    }

    private View bar(Rewind.Status status) {
        Scene scene = picture();
        double fraction = (double) status.step() / (double) status.end().steps();
        return Banners.timeline(label(status), fraction, scene.width(), scene.height());
    }

    private String label(Rewind.Status status) {
        long back = status.end().steps() - status.step();
        long tenths = back * 10 / Ticks.PER_SECOND;
        String time = tenths < 600 ? tenths / 10 + "." + tenths % 10 + " s" : Words.time(back);
        if (status.phase() != Rewind.Phase.CHOOSING) {
            return "► REWIND " + time;
        }
        return "◄◄ REWIND " + time
                + (status.step() <= 1 ? " START" : scrub.speed() > 2 ? " " + scrub.speed() + "x" : "");
    }
}
