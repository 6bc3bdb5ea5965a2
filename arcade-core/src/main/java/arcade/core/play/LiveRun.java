package arcade.core.play;

import arcade.api.Event;
import arcade.api.MouseEvent;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.store.Run;
import arcade.core.store.Store;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A run that a player is playing: it logs their input, steps the game, and keeps the record and the history. */
public final class LiveRun {
    /** How long a frame waits for its step. A slower game shows its picture in a later frame. */
    private static final long WAIT_NANOS = 8_000_000;

    private final Playback playback;
    private final Recorder recorder;
    private final History history;
    private final Feed feed;

    /** Goes on from where a playback stands, which must be the end of its log, with nothing held. */
    public LiveRun(Playback playback, Recorder recorder, History history) {
        this.playback = playback;
        this.recorder = recorder;
        this.history = history;
        playback.listen(history::offer);
        playback.reportEachStep();
        playback.takeSounds();
        recorder.begin(playback);
        feed = new Feed(playback.input());
    }

    /** Plays this many steps, the first of which gets the events. */
    public void step(List<Event> events, int steps) {
        feed.queue(events);
        if (feed.owe(steps) && playback.poll(0) && !hasEnded()) {
            long next = playback.standing().steps();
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
        return playback.standing().over() || playback.fault() != null;
    }

    /** Stores the run as finished, and returns its place. */
    public CompletableFuture<Store.Placing> finish() {
        if (playback.standing().over()) {
            return recorder.stop(playback, Run.State.OVER);
        }
        return recorder.stop(playback, playback.fault() != null ? Run.State.FAULT : Run.State.LEFT);
    }

    /** Stores the run so that it can be continued. One that has ended, or was never touched, is finished instead. */
    public void suspend() {
        boolean worthKeeping = !hasEnded()
                && playback.input().entries().stream()
                        .anyMatch(entry ->
                                !(entry.event() instanceof MouseEvent mouse && mouse.kind() == MouseEvent.Kind.MOVE));
        var unused = worthKeeping ? recorder.stop(playback, Run.State.OPEN) : finish();
    }

    /** Gives a finished run to another player, and returns its place. */
    public CompletableFuture<Store.Placing> rename(String player) {
        return recorder.rename(playback, player);
    }

    /** Returns the run that goes on from an earlier moment, which another playback has reached. This one is closed. */
    LiveRun continuedBy(Playback earlier) {
        Recorder next = recorder.afterRewind(playback);
        playback.close();
        history.cutAfter(earlier.standing().steps());
        return new LiveRun(earlier, next, history);
    }

    public Replay replay() {
        return recorder.replay(playback);
    }

    public boolean isRewound() {
        return recorder.isRewound();
    }

    public Playback playback() {
        return playback;
    }

    public History history() {
        return history;
    }
}
