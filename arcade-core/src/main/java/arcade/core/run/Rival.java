package arcade.core.run;

import arcade.core.replay.Replay;
import arcade.core.replay.RunStatus;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;

/** A seat in a race, with the replay that is played beside it for its score. */
public final class Rival implements Activity {
    private final Seat seat;
    private final Replay replay;
    private final Timeline timeline;
    /** The score from each step on, so that a restart or a rewind need not play the replay again. */
    private final NavigableMap<Long, Long> scores = new TreeMap<>(Map.of(0L, 0L));

    /** Takes over the seat, and a timeline that has not begun. */
    public Rival(Seat seat, Replay replay, Timeline timeline) {
        this.seat = seat;
        this.replay = replay;
        this.timeline = timeline;
        timeline.begin(replay);
    }

    @Override
    public void poll(long nanos) {
        timeline.poll(0);
        RunStatus reached = timeline.status();
        if (reached.score() != scoreAt(reached.steps())) {
            scores.put(reached.steps(), reached.score());
        }
        seat.poll(nanos);
        // One step ahead, so that the score is there when the player's step shows.
        long wanted = Math.min(replay.end().steps(), seat.run().view().status().steps() + 1);
        if (wanted > timeline.target() && timeline.state() == Timeline.State.READY) {
            timeline.seek(wanted);
        }
    }

    public String name() {
        return replay.player();
    }

    /** Returns the score that the replay has after some steps. It is empty if the game cannot play it again. */
    public OptionalLong score(long steps) {
        if (steps >= replay.end().steps()) {
            return OptionalLong.of(replay.end().score());
        }
        return timeline.fault() != null || timeline.firstDifference().isPresent()
                ? OptionalLong.empty()
                : OptionalLong.of(scoreAt(steps));
    }

    private long scoreAt(long steps) {
        return Objects.requireNonNull(scores.floorEntry(steps)).getValue();
    }

    @Override
    public void close() {
        timeline.close();
        seat.close();
    }
}
