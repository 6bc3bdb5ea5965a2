package arcade.core.run;

import arcade.core.base.Failure;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Replays a suspended run, and lets it go on only if it comes out the same. */
final class Resumption {
    private final Store store;
    private final RunRecord run;
    private final CompletableFuture<?> claim;
    private final CompletableFuture<Recording> recording;
    private final CompletableFuture<Map<String, String>> progress;
    private final CompletableFuture<List<Profile>> seats;
    private final Timeline timeline;
    private final InstalledPlugin installed;

    /** Takes a timeline that has not begun, or that has begun to replay this run. */
    Resumption(
            Store store,
            RunRecord run,
            InstalledPlugin installed,
            CompletableFuture<?> claim,
            CompletableFuture<Recording> recording,
            Timeline timeline) {
        this.claim = claim;
        this.store = store;
        this.run = run;
        this.recording = recording;
        this.timeline = timeline;
        this.installed = installed;
        seats = store.seats(run.id());
        progress = store.progress(run.game(), run.profile());
    }

    /** Says whether the timeline is where the run was left, or throws a {@link Failure} if it cannot get there. */
    boolean poll(long nanos, Consumer<String> notices) {
        if (!recording.isDone() || !progress.isDone()) {
            return false;
        }
        InstalledPlugin game = recording.join().game();
        Replay replay = recording.join().replay();
        recording.join().replayIn(timeline);
        timeline.poll(nanos);
        GameFault fault = timeline.fault();
        if (fault != null) {
            throw new Failure(game.name() + " could not continue: it " + fault.getMessage());
        } else if (timeline.state() == Timeline.State.DIVERGED) {
            throw diverged(game, replay);
        } else if (timeline.state() == Timeline.State.SEEKING) {
            return false;
        }
        if (!game.isSame(installed)) {
            notices.accept("This run goes on in the earlier version of " + game.name()
                    + " that it began in. A new run gets the new one.");
        }
        if (!run.table().isDaily() && !progress.join().equals(timeline.storage())) {
            notices.accept(
                    "Another run has saved progress since. If this one makes progress too, you choose at its end which to keep.");
        }
        return true;
    }

    /** Returns who had the seats. It is known once {@link #poll} has returned true. */
    List<Profile> seats() {
        return seats.join();
    }

    private Failure diverged(InstalledPlugin game, Replay replay) {
        if (!game.digest().equals(replay.jar())) {
            return new Failure(
                    "This run needs the earlier JAR of " + game.name() + " that it began on, and its copy is gone");
        }
        store.release(run.id());
        store.end(run.id());
        return new Failure(
                game.name() + " cannot continue a run: it does not play the same way twice. The score is kept.");
    }

    /** Gives up the claim on the run, unless that failed: then another session may have it. */
    void cancel() {
        var unused = claim.thenRun(() -> store.release(run.id()));
    }
}
