package arcade.core.pages;

import arcade.core.play.History;
import arcade.core.play.LiveRun;
import arcade.core.play.Recorder;
import arcade.core.replay.Playback;
import arcade.core.store.Conflict;
import arcade.core.store.ScoreTable;
import arcade.runtime.render.Scene;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Waits for a game to load and for what its new run starts from. */
final class StartPage extends LoadingPage {

    private final Playback playback;
    private @Nullable CompletableFuture<RunStart> start;
    private CompletableFuture<List<Conflict>> conflicts = CompletableFuture.completedFuture(List.of());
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
            start = playback.game().installed()
                    ? cabinet.store.start(ScoreTable.of(playback.game().header()), cabinet.profile(), seed)
                    : CompletableFuture.completedFuture(RunStart.fresh(seed));
            conflicts = cabinet.store.conflicts(cabinet.profile()).exceptionally(failure -> List.of());
            cabinet.memory.remember(MenuPage.LAST_GAME, playback.game().id());
        }
        if (!playback.poll(WORK_NANOS) || !start.isDone() || !conflicts.isDone()) {
            return;
        }
        if (!conflicts.join().isEmpty() && !cabinet.options.kiosk()) {
            start = null;
            cabinet.stage.open(new ConflictPage(cabinet, conflicts.join().get(0)));
            return;
        }
        playback.begin(start.join(), new InputLog());
        Recorder recorder = new Recorder(
                cabinet.store,
                cabinet.notices::add,
                List.of(cabinet.profile()),
                ScoreTable.of(playback.game().header()),
                cabinet.options.seed().isEmpty());
        recorder.begin(playback);
        handedOver = true;
        cabinet.stage.reset(new PlayPage(cabinet, new LiveRun(playback, recorder, new History()), wasUnattended()));
        // The first step is taken at once, so that there is a picture even if the game then waits.
        playback.advanceTo(1);
        playback.poll(WORK_NANOS);
    }

    @Override
    public void close() {
        if (!handedOver) {
            playback.close();
        }
    }
}
