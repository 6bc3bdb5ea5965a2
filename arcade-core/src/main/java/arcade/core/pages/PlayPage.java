package arcade.core.pages;

import arcade.api.Header;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.play.LiveRun;
import arcade.core.play.Rewind;
import arcade.core.process.GameFault;
import arcade.core.replay.Playback;
import arcade.core.screens.Banners;
import arcade.core.screens.Dialog;
import arcade.core.store.Ranking;
import arcade.runtime.render.Scene;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A run being played. */
final class PlayPage implements Page {
    private final Cabinet cabinet;
    private final Keypad keypad;
    private LiveRun run;

    /** Whether the game stands still, in view, until the player's next button. */
    private boolean waiting;

    private boolean ended;
    private boolean handedOver;

    PlayPage(Cabinet cabinet, LiveRun run, boolean waiting) {
        this.cabinet = cabinet;
        this.run = run;
        this.waiting = waiting;
        keypad = new Keypad(cabinet);
    }

    @Override
    public void update(Input input, int steps) {
        // Frames are far apart while it waits, and that time is not the game's.
        int due = waiting ? 1 : steps;
        waiting &= !Presses.any(input.events());
        if (waiting) {
            run.rest();
        } else {
            run.step(showsKeypad() ? keypad.translate(input.events()) : input.events(), due);
        }
        noticeEnd();
    }

    @Override
    public void covered() {
        run.rest();
        noticeEnd();
    }

    private boolean showsKeypad() {
        return run.playback().isTextEntry() && cabinet.controls.padUsedLast();
    }

    private void noticeEnd() {
        if (ended || !run.hasEnded()) {
            return;
        }
        ended = true;
        CompletableFuture<Optional<Ranking>> ranking = cabinet.options.kiosk() ? run.finish() : run.suspend();
        GameFault fault = run.playback().fault();
        if (fault != null) {
            FaultPage.show(cabinet, run, fault, ranking);
        } else {
            cabinet.stage.backTo(this);
            cabinet.stage.open(new GameOverPage(cabinet, this, run, ranking));
        }
    }

    @Override
    public boolean handle(Command command) {
        switch (command) {
            case PAUSE -> pause();
            case ATTENTION_LOST -> {
                Scene scene = run.playback().scene();
                if (scene.width() > Header.DEFAULT_WIDTH || scene.height() > Header.DEFAULT_HEIGHT) {
                    // The pause menu is smaller, and would hide a terminal's notice that the game does not fit.
                    awaitButton();
                } else if (!waiting && cabinet.stage.isTop(this)) {
                    pause();
                }
            }
            case RESTART -> restart();
            case NEXT_GAME -> nextGame(1);
            case PREVIOUS_GAME -> nextGame(-1);
            case REWIND -> rewind(true);
            case GIF -> cabinet.captures.gif(run.playback(), run.history());
            default -> {}
        }
        return true;
    }

    private void pause() {
        cabinet.stage.open(new PausePage(cabinet, this));
    }

    /** Finishes the run, which keeps its score, and goes to the menu. */
    void end() {
        var unused = run.finish();
        cabinet.toMenu();
    }

    /** The process is kept for the new run, unless its game has been upgraded or is in the middle of a step. */
    private void restart() {
        Playback playback = run.playback();
        InstalledPlugin latest = cabinet.latest(playback.game());
        handedOver = latest.isSame(playback.game()) && playback.poll(0) && playback.fault() == null;
        var unused = run.finish();
        cabinet.start(handedOver ? playback : cabinet.loader.take(latest));
    }

    private void nextGame(int direction) {
        List<InstalledPlugin> games = cabinet.games();
        if (!games.isEmpty()) {
            int index = Cabinet.indexOf(games, run.playback().game().id());
            cabinet.play(games.get(Math.floorMod(index + direction, games.size())));
        }
    }

    Dialog.Item rewindItem() {
        return Dialog.Item.action("Rewind", "hold " + cabinet.bindings().label(Command.REWIND), () -> rewind(false));
    }

    /** Opens the rewind, to be steered by holding its key or else by left and right. */
    private void rewind(boolean held) {
        if (Rewind.isPossible(run)) {
            Rewind rewind = new Rewind(run, cabinet.loader.take(run.playback().game()));
            cabinet.stage.open(new RewindPage(cabinet, this, rewind, held));
        }
    }

    /** Goes on from an earlier moment. */
    void rewound(LiveRun earlier) {
        run = earlier;
        ended = false;
        waiting = true;
        cabinet.stage.backTo(this);
    }

    @Override
    public void displayChanging() {
        awaitButton();
    }

    void awaitButton() {
        waiting = true;
    }

    /** Lets the game go on without waiting for a button. */
    void resume() {
        waiting = false;
        cabinet.stage.backTo(this);
    }

    @Override
    public Mode mode() {
        return Mode.game(run.playback().game().header(), run.playback().isTextEntry());
    }

    @Override
    public Playback heard() {
        return run.playback();
    }

    @Override
    public boolean isStill() {
        return waiting;
    }

    @Override
    public boolean isSounding() {
        return !waiting;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        Scene scene = run.playback().scene();
        if (!cabinet.stage.isTop(this)) {
            return scene;
        } else if (waiting) {
            return Layers.over(
                    scene, Banners.prompt("PAUSED · press any button to go on", scene.width(), scene.height()));
        }
        if (!showsKeypad()) {
            return scene;
        }
        Scene roomy = cabinet.layers.roomy(scene);
        return Layers.over(roomy, keypad.over(roomy).drawables());
    }

    @Override
    public void close() {
        if (cabinet.options.kiosk()) {
            var unused = run.finish();
        } else {
            var unused = run.suspend();
        }
        if (!handedOver) {
            run.playback().close();
        }
    }
}
