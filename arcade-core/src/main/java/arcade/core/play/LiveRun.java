package arcade.core.play;

import arcade.api.Event;
import arcade.core.process.GameFault;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.store.Ranking;
import arcade.core.store.RunRecord;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A run that a player is playing: it logs their input, steps the game, and keeps the record and the history. */
public final class LiveRun {
    /** How long a frame waits for its step. A slower game shows its picture in a later frame. */
    private static final long WAIT_NANOS = 8_000_000;

    private final Playback playback;
    private final Recorder recorder;
    private final History history;
    private final InputQueue feed;
    private CompletableFuture<Optional<Ranking>> ranking = new CompletableFuture<>();

    /** Goes on from where a playback stands, which must be the end of its log, with nothing held. */
    public LiveRun(Playback playback, Recorder recorder, History history) {
        this.playback = playback;
        this.recorder = recorder;
        this.history = history;
        playback.listen(history::offer);
        playback.reportEachStep();
        playback.takeSounds();

        feed = new InputQueue(playback.input());
    }

    /** Plays this many steps, the first of which gets the events. */
    public void step(List<Event> events, int steps) {
        feed.queue(events);
        recorder.note(events);
        if (feed.owe(steps) && playback.poll(0) && !hasEnded()) {
            long next = playback.status().steps();
            playback.advanceTo(next + feed.deliver(next));
        }
        playback.poll(WAIT_NANOS);
        recorder.follow(playback);
    }

    /** Lets the game finish its step, and saves, without giving it more time. Everything held is released. */
    public void rest() {
        feed.releaseAll();
        feed.forgetTime();
        playback.poll(0);
        recorder.flush(playback);
    }

    /** Says whether the game is over or has failed. */
    public boolean hasEnded() {
        return playback.status().over() || playback.fault() != null;
    }

    /** Stores the run as finished, and returns its place. */
    public CompletableFuture<Optional<Ranking>> finish() {
        return stop(playback.fault() != null ? RunRecord.State.FAULT : RunRecord.State.LEFT);
    }

    /** Stores the run so that it can be continued. One that has ended is finished instead. */
    public CompletableFuture<Optional<Ranking>> suspend() {
        GameFault fault = playback.fault();
        return fault == null || fault.mayBeTransient() ? stop(RunRecord.State.OPEN) : finish();
    }

    private CompletableFuture<Optional<Ranking>> stop(RunRecord.State state) {
        if (!recorder.hasStopped()) {
            ranking = recorder.stop(playback, playback.status().over() ? RunRecord.State.OVER : state);
        }
        return ranking;
    }

    /** Gives a finished run to another player, and returns its place. */
    public CompletableFuture<Optional<Ranking>> rename(String player) {
        return recorder.rename(playback, player);
    }

    /** Returns the run that goes on from an earlier moment, which another playback has reached. This one is closed. */
    LiveRun continuedBy(Playback earlier) {
        recorder.rewind(playback);
        playback.close();
        history.cutAfter(earlier.status().steps());
        return new LiveRun(earlier, recorder, history);
    }

    public Replay replay() {
        return recorder.replay(playback);
    }

    public Playback playback() {
        return playback;
    }

    public History history() {
        return history;
    }
}
