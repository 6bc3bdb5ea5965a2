package arcade.core.pages;

import arcade.api.Color;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Failure;
import arcade.core.play.History;
import arcade.core.play.LiveRun;
import arcade.core.play.Recorder;
import arcade.core.process.GameFault;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Brings back a suspended run by replaying it, and hands it to the player only if it came out the same. */
final class ResumePage extends LoadingPage {
    /** The last stretch is replayed in strides, whose pictures let the player rewind at once. */
    private static final int STRIDE = 8;

    private final RunRecord run;
    private final CompletableFuture<Recording> recording;
    private final CompletableFuture<Map<String, String>> progress;
    private final History history = new History();
    private @Nullable Playback playback;
    private boolean handedOver;

    private ResumePage(Cabinet cabinet, RunRecord run) {
        super(cabinet, "RESUMING", cabinet.stage.scene());
        this.run = run;
        progress = cabinet.store.progress(run.game(), run.profile());
        recording = Recording.of(cabinet.store.claim(run.id()), cabinet.catalog);
    }

    /** Continues a game's one suspended run, or lets the player pick from several. */
    static void offer(Cabinet cabinet, List<RunRecord> runs) {
        if (runs.size() == 1) {
            cabinet.stage.reset(new ResumePage(cabinet, runs.get(0)));
            return;
        }
        List<Dialog.Item> items = new ArrayList<>();
        for (RunRecord run : runs) {
            String label = run.date() + "  " + Words.time(run.steps()) + " played";
            items.add(Dialog.Item.action(label, Words.number(run.score()), () -> offer(cabinet, List.of(run))));
        }
        items.add(Dialog.Item.action("End all but the latest", "scores stay", () -> {
            runs.subList(1, runs.size()).forEach(run -> cabinet.store.end(run.id()));
            cabinet.stage.back();
        }));
        cabinet.stage.open(
                ListPage.of(cabinet, () -> new Dialog("CONTINUE", Color.GREEN, 52, List.of(), items, "Esc back")));
    }

    @Override
    void work() {
        if (!recording.isDone()) {
            return;
        }
        Replay replay = recording.join().replay();
        long end = replay.end().steps();
        if (playback == null) {
            playback = cabinet.loader.take(recording.join().game());
            playback.listen(history::offer);
            playback.begin(replay.start(), replay.input().between(0, end));
            playback.advanceTo(Math.max(1, end - History.STEPS));
        }
        long deadline = System.nanoTime() + WORK_NANOS;
        while (playback.poll(deadline - System.nanoTime())) {
            GameFault fault = playback.fault();
            if (fault != null) {
                throw new Failure(playback.game().name() + " could not continue: it " + fault.getMessage());
            } else if (playback.firstDifference(replay).isPresent()) {
                giveUp(playback.game(), replay);
            } else if (playback.status().steps() == end) {
                handedOver = true;
                cabinet.memory.remember(MenuPage.LAST_GAME, run.game());
                Recorder recorder = new Recorder(cabinet.store, cabinet.notices::add, List.of(cabinet.profile()), run);
                recorder.begin(playback);
                if (!playback.game().isSame(cabinet.latest(playback.game()))) {
                    cabinet.notices.add("This run goes on in the earlier version of "
                            + playback.game().name() + " that it began in. A new run gets the new one.");
                }
                if (!progress.join().equals(playback.storage())) {
                    cabinet.notices.add("Another run has saved progress since. If this one makes progress too, you"
                            + " choose at its end which to keep.");
                }
                LiveRun live = new LiveRun(playback, recorder, history);
                cabinet.stage.reset(new PlayPage(cabinet, live, true));
                return;
            }
            playback.advanceTo(Math.min(end, playback.status().steps() + STRIDE));
        }
    }

    private void giveUp(InstalledPlugin game, Replay replay) {
        if (!game.digest().equals(replay.jar())) {
            throw new Failure(
                    "This run needs the earlier JAR of " + game.name() + " that it began on, and its copy is gone");
        }
        cabinet.store.release(run.id());
        cabinet.store.end(run.id());
        throw new Failure(
                game.name() + " cannot continue a run: it does not play the same way twice. The score is kept.");
    }

    @Override
    double fraction() {
        return playback == null ? 0 : Math.min(1, (double) playback.status().steps() / (double) run.steps());
    }

    @Override
    public void close() {
        if (!handedOver) {
            // The store works in order, so this follows the claim. It does nothing if that failed.
            cabinet.store.release(run.id());
            if (playback != null) {
                playback.close();
            }
        }
    }
}
