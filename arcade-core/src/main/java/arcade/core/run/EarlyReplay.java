package arcade.core.run;

import arcade.core.process.InstalledPlugin;
import arcade.core.store.RunRecord;
import java.util.concurrent.CompletableFuture;

/** A suspended run being replayed while the menu offers to continue it. The run is not claimed until the player does. */
public final class EarlyReplay implements Activity {
    private final RunRecord run;
    private final InstalledPlugin installed;
    private final Timeline timeline;
    private final CompletableFuture<Recording> recording;

    /** Takes a timeline of the installed game that has not begun. */
    public EarlyReplay(RunRecord run, Timeline timeline, CompletableFuture<Recording> recording) {
        this.run = run;
        this.timeline = timeline;
        this.recording = recording;
        installed = timeline.game();
        timeline.keepPictures();
    }

    public boolean isOf(InstalledPlugin game, RunRecord other) {
        return installed.isSame(game)
                && timeline.isOf(timeline.game())
                && run.id() == other.id()
                && run.steps() == other.steps();
    }

    /** Returns the timeline, for a run to take over. */
    public Timeline timeline() {
        return timeline;
    }

    @Override
    public void poll(long nanos) {
        // If the recording cannot be read, continuing the run says why.
        if (recording.isDone() && !recording.isCompletedExceptionally()) {
            recording.join().replayIn(timeline);
        }
        timeline.poll(nanos);
    }

    @Override
    public void close() {
        timeline.close();
    }
}
