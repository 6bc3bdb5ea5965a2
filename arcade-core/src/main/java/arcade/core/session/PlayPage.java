package arcade.core.session;

import arcade.api.Header;
import arcade.core.host.Captures;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.InputDevice;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.RunStatus;
import arcade.core.run.Rewind;
import arcade.core.run.Rival;
import arcade.core.run.Run;
import arcade.core.run.RunView;
import arcade.core.run.Seat;
import arcade.core.screens.Banners;
import arcade.core.screens.Dialog;
import arcade.core.screens.PadScreen;
import arcade.core.screens.Words;
import arcade.core.widgets.Layers;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A seat in a run, from the wait for its game until its end. */
final class PlayPage implements Page {
    /** A shorter run is ended without a question, so that a bad start can be tried again at once. */
    private static final int ASK_AFTER_STEPS = 15 * Ticks.PER_SECOND;

    /** The label of a wait changes corners this often, so that it hides no part of the game for long. */
    private static final int CORNER_STEPS = 3 * Ticks.PER_SECOND;

    private static final int DAILY_LABEL_STEPS = 5 * Ticks.PER_SECOND;
    private static final int SEAT_LABEL_STEPS = 5 * Ticks.PER_SECOND;

    private final Session session;
    private final Seat seat;
    private final Run run;
    private final @Nullable Rival rival;
    private final Keypad keypad;
    private final ToggledButtons toggled = new ToggledButtons();
    private final PauseButton pauseButton = new PauseButton();
    private final long resumedSteps;

    /** What shows while the game loads. */
    private Scene before;

    private int loadingSteps;
    private long shownSteps;
    private @Nullable Page question;

    /** Whether the game stands still, in view, until the player's next button. */
    private boolean waiting;

    private int waitedSteps;

    /** What the screen says at the start of that wait, besides how to end it. */
    private String waitingNote = "";
    /** The run's phase at the last update, so that its end is handled once. */
    private Run.Phase phase;

    /** {@code resumedSteps} is the length of the suspended run that is being continued, or 0. */
    PlayPage(Session session, Seat seat, long resumedSteps, @Nullable Rival rival) {
        this.rival = rival;
        this.session = session;
        this.seat = seat;
        this.resumedSteps = resumedSteps;
        run = seat.run();
        phase = Run.Phase.LOADING;
        keypad = new Keypad(session);
        before = session.pages.scene();
        waiting = resumedSteps > 0;
    }

    @Override
    public void update(Input input, int steps) {
        if (isLoading()) {
            loadingSteps += steps;
            if (seat.leads() && input.events().stream().anyMatch(Presses::cancels)) {
                session.toMenu();
                return;
            } else if (seat.leads() && run.phase() == Run.Phase.LOADING && session.offerConflict()) {
                return;
            }
        } else if (offersPauseButton()
                && pauseButton.update(input.events(), steps, game().scene().width())) {
            handle(Command.PAUSE);
            return;
        } else {
            shownSteps += steps;
            waiting &= !Presses.any(input.events());
        }
        if (waiting || isLoading()) {
            toggled.clear();
        }
        waitedSteps = waiting ? waitedSteps + steps : 0;
        if (waiting) {
            seat.pause();
        } else {
            seat.input(
                    showsKeypad()
                            ? keypad.translate(input.events())
                            : toggled.translate(input.events(), session.preferences()::toggles));
        }
        followPhase();
    }

    @Override
    public void covered() {
        toggled.clear();
        pauseButton.hide();
        seat.pause();
        followPhase();
    }

    private boolean isLoading() {
        return run.phase() == Run.Phase.LOADING || run.phase() == Run.Phase.RESUMING;
    }

    /** Returns what a corner of the game says: who has paused, a newcomer's seat, a race's scores or a challenge's day, and the toggled buttons. */
    private String label() {
        RunStatus status = game().status();
        String label = "";
        Optional<Seat> pausing = run.pausing().filter(other -> other.number() != seat.number());
        if (pausing.isPresent() && run.phase() == Run.Phase.PLAYING) {
            label = "PAUSED by " + pausing.get().profile().name();
        } else if (!seat.leads() && shownSteps < SEAT_LABEL_STEPS) {
            label = seat.plays()
                    ? "You are P" + seat.number()
                    : "Watching " + run.leader().profile().name();
        } else if (rival != null) {
            OptionalLong score = rival.score(status.steps());
            label = rival.name() + " " + (score.isEmpty() ? "?" : Words.number(score.getAsLong())) + " · You "
                    + Words.number(status.score());
        } else if (status.steps() < DAILY_LABEL_STEPS && run.table().isDaily()) {
            label = "DAILY CHALLENGE " + run.table().day();
        }
        String held = toggled.label();
        return label.isEmpty() ? held : held.isEmpty() ? label : label + " · " + held;
    }

    /** A browser's page has its own. */
    private boolean offersPauseButton() {
        return !showsKeypad() && !session.isInBrowser();
    }

    private boolean showsKeypad() {
        return seat.leads() && game().textEntry() && session.controls.device() == InputDevice.PAD;
    }

    private void followPhase() {
        Run.Phase was = phase;
        phase = run.phase();
        if (phase == Run.Phase.CLOSED) {
            session.toMenu();
        } else if (phase == Run.Phase.ENDED && was != phase && game().fault() != null) {
            FaultPage.show(session, seat);
        } else if ((phase == Run.Phase.ENDED) != (was == Run.Phase.ENDED)) {
            session.pages.backTo(this);
            if (phase == Run.Phase.ENDED) {
                if (run.table().hasWinner()) {
                    session.localPlayers.record(run.round(), game().game().id(), run.results());
                }
                session.pages.open(new GameOverPage(session, this, seat));
            }
        }
    }

    @Override
    public boolean handle(Command command) {
        if (command == Command.ATTENTION_LOST && !seat.plays()) {
            return true;
        } else if (isLoading()) {
            waiting |= command == Command.ATTENTION_LOST;
            if (command == Command.PAUSE) {
                session.toMenu();
            }
            return true;
        }
        switch (command) {
            case PAUSE -> session.pages.open(new PausePage(session, this, seat));
            case ATTENTION_LOST -> {
                Scene scene = game().scene();
                if (scene.width() > Header.DEFAULT_WIDTH || scene.height() > Header.DEFAULT_HEIGHT) {
                    // The pause menu is smaller, and would hide a terminal's notice that the game does not fit.
                    awaitButton();
                } else if (!waiting && session.pages.isTop(this)) {
                    handle(Command.PAUSE);
                }
            }
            case RESTART -> {
                Turns turns = session.turns();
                if (turns != null && run.phase() == Run.Phase.ENDED) {
                    turns.finish(game().status().score());
                } else {
                    askToEnd(this::restart);
                }
            }
            case NEXT_GAME -> leave(() -> session.starter.playNext(game().game(), 1));
            case PREVIOUS_GAME -> leave(() -> session.starter.playNext(game().game(), -1));
            case REWIND -> rewind(true);
            case GIF -> session.captures.gif(game(), run.lastMoments(Captures.GIF_STEPS), run::replay);
            default -> {}
        }
        return true;
    }

    boolean plays() {
        return seat.plays();
    }

    /** Says whether leaving now would keep the run, to be continued. */
    boolean suspends() {
        return seat.leads() && run.isSuspendable();
    }

    /** Does something that leaves the run, after a question if that ends it. */
    void leave(Runnable action) {
        if (suspends()) {
            action.run();
        } else {
            askToEnd(action);
        }
    }

    /** Does something that ends the run, after a question if it is in progress. Asking again is a yes. */
    void askToEnd(Runnable action) {
        RunStatus status = game().status();
        if (!seat.leads()
                || run.phase() != Run.Phase.PLAYING
                || status.steps() < ASK_AFTER_STEPS
                || (question != null && session.pages.isTop(question))) {
            action.run();
            return;
        }
        if (session.pages.isTop(this)) {
            awaitButton();
        }
        String text = "You have played for " + Words.time(status.steps()) + " and scored "
                + Words.number(status.score()) + ". A run that is ended cannot be continued.";
        question = new ConfirmPage(session, "END THIS RUN?", text, "Yes, end it", action);
        session.pages.open(question);
    }

    private void restart() {
        // A race stays with the version that its replay was made on.
        InstalledPlugin next = rival == null ? session.latest(game().game()) : game().game();
        if (seat.leads() && rival == null && !seat.profile().equals(session.profile())) {
            run.end(seat);
            session.starter.play(next, run.origin());
        } else if (seat.leads()) {
            before = session.pages.scene();
            loadingSteps = 0;
            run.restart(seat, next);
            phase = run.phase();
            resume();
        }
    }

    /** Returns the item that ends the run and leads to the start card, if the game has one and this seat may. */
    List<Dialog.Item> modeItem() {
        InstalledPlugin latest = session.latest(game().game());
        return seat.leads()
                        && rival == null
                        && session.turns() == null
                        && ModeChoice.all(latest.header()).size() > 1
                ? List.of(Dialog.Item.action(
                        "Change mode", "", () -> leave(() -> session.starter.play(latest, run.origin()))))
                : List.of();
    }

    /** Returns the item for rewinding, if this seat may. */
    List<Dialog.Item> rewindItem() {
        String key = session.prompts().of(Command.REWIND);
        return seat.leads() && session.allows(Command.REWIND)
                ? List.of(Dialog.Item.action("Rewind", key.isEmpty() ? "" : "hold " + key, () -> rewind(false)))
                : List.of();
    }

    /** Opens the rewind, to be steered by holding its key or else by left and right. */
    private void rewind(boolean held) {
        Rewind rewind = run.beginRewind(seat);
        if (rewind != null) {
            RewindPage page = new RewindPage(session, this, rewind, held);
            seat.pause();
            session.activities.add(page, rewind);
            session.pages.open(page);
        }
    }

    @Override
    public void displayChanging() {
        awaitButton();
    }

    void awaitButton() {
        awaitButton("");
    }

    void awaitButton(String note) {
        waiting = seat.plays();
        waitingNote = note;
        waitedSteps = 0;
    }

    /** Closes the pages over this one, and lets the game go on without waiting for a button. */
    void resume() {
        waiting = false;
        session.pages.backTo(this);
    }

    @Override
    public Mode mode() {
        return isLoading()
                ? Mode.menu(false)
                : Mode.game(game().game().header(), game().choice(), seat.leads() && game().textEntry());
    }

    @Override
    public RunView game() {
        return seat.view();
    }

    @Override
    public int speed() {
        return run.table().speed();
    }

    @Override
    public boolean isStill() {
        return waiting && !isLoading();
    }

    @Override
    public boolean isPlayingByItself() {
        return !seat.plays() && run.pausing().isEmpty();
    }

    @Override
    public boolean isSounding() {
        return !waiting && !isLoading();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        Scene scene = game().scene();
        if (session.rooms.isPad()) {
            return padScene();
        } else if (!session.pages.isTop(this)) {
            return isLoading() ? before : scene;
        } else if (run.phase() == Run.Phase.RESUMING) {
            double fraction = Math.min(1, (double) game().status().steps() / (double) Math.max(1, resumedSteps));
            return session.layers.loading(before, "RESUMING", loadingSteps, fraction);
        } else if (isLoading() || run.phase() == Run.Phase.CLOSED) {
            return session.layers.loading(before, "LOADING", loadingSteps, -1);
        } else if (waiting) {
            return pauseButton.over(waitingOver(scene));
        } else if (!showsKeypad()) {
            session.layers.dropBackdrop();
            String label = label();
            return pauseButton.over(
                    label.isEmpty()
                            ? scene
                            : Layers.over(scene, Banners.label(label, 0, scene.width(), scene.height())));
        }
        Scene roomy = session.layers.roomy(scene);
        return Layers.over(roomy, keypad.over(roomy).drawables());
    }

    private Scene waitingOver(Scene scene) {
        int turn = waitedSteps / CORNER_STEPS;
        Scene noted = turn > 0 || waitingNote.isEmpty()
                ? scene
                : Layers.over(scene, Banners.note(waitingNote, scene.width()));
        return Layers.over(
                noted, Banners.corner("PAUSED · press any button", turn % 2 == 0, scene.width(), scene.height()));
    }

    private Scene padScene() {
        String state = !seat.plays()
                ? "No seat is free"
                : waiting
                        ? "Press any button"
                        : run.pausing().isPresent() ? "Paused" : game().game().name();
        return new Scene(
                PadScreen.WIDTH,
                PadScreen.HEIGHT,
                PadScreen.draw(seat.number(), seat.profile().name(), state),
                session.assets);
    }
}
