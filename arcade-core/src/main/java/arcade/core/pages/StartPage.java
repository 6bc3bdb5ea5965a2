package arcade.core.pages;

import arcade.core.play.History;
import arcade.core.play.LiveRun;
import arcade.core.play.Recorder;
import arcade.core.replay.Playback;
import arcade.core.screens.Words;
import arcade.core.store.Run;
import arcade.runtime.render.Scene;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Waits for a game to load and for what its new run starts from. */
final class StartPage extends LoadingPage {
    /** The most suspended runs that one player keeps of one game. */
    private static final int MAX_SUSPENDED = 9;

    private final Playback playback;
    private @Nullable CompletableFuture<RunStart> start;
    private CompletableFuture<List<Run>> suspended = CompletableFuture.completedFuture(List.of());
    private boolean handedOver;

    StartPage(Cabinet cabinet, Playback playback, Scene before) {
        super(cabinet, "LOADING", before);
        this.playback = playback;
    }

    @Override
    void work() {
        if (!cabinet.hasShownFrame()) {
            // No run begins before there is a display to see it on.
            playback.poll(0);
            return;
        }
        if (start == null) {
            long seed =
                    cabinet.options.seed().orElse(ThreadLocalRandom.current().nextLong());
            start = cabinet.store.start(playback.game().id(), cabinet.player(), seed);
            suspended = cabinet.store.suspended(cabinet.player()).exceptionally(failure -> List.of());
            cabinet.memory.remember(MenuPage.LAST_GAME, playback.game().id());
        }
        if (!playback.poll(WORK_NANOS) || !start.isDone() || !suspended.isDone()) {
            return;
        }
        if (playback.fault() == null) {
            makeRoom();
        }
        playback.begin(start.join(), new InputLog());
        Recorder recorder = Recorder.ofNew(
                cabinet.store, cabinet.player(), cabinet.options.seed().isEmpty());
        handedOver = true;
        cabinet.stage.reset(new PlayPage(cabinet, new LiveRun(playback, recorder, new History()), wasUnattended()));
        // The first step is taken at once, so that there is a picture even if the game then waits.
        playback.advanceTo(1);
        playback.poll(WORK_NANOS);
    }

    private void makeRoom() {
        List<Run> runs = new ArrayList<>(suspended.join());
        runs.removeIf(run -> !run.game().equals(playback.game().id()));
        if (runs.size() >= MAX_SUSPENDED) {
            Run oldest = runs.get(runs.size() - 1);
            cabinet.store.end(oldest.id());
            cabinet.notices.add("The oldest of your " + runs.size()
                    + " suspended runs has been ended. It keeps its score of " + Words.number(oldest.score()) + ".");
        }
    }

    @Override
    public void close() {
        if (!handedOver) {
            playback.close();
        }
    }
}
