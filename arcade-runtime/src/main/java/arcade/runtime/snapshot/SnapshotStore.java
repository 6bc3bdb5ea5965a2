package arcade.runtime.snapshot;

import arcade.runtime.step.Thinning;
import arcade.runtime.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;

/** The snapshots of one run, by step, within a budget of bytes. The first and the last always stay. */
final class SnapshotStore {
    private static final long LEAST_BUDGET = 4 << 20;
    /** A game with a large state gets room for this many snapshots, as far as its heap allows. */
    private static final int LEAST_COUNT = 32;

    /** A slower game gets all the room that there is, as its gaps take long to replay. */
    private static final long SLOW_STEP_NANOS = 500_000;

    final GameState state;
    private final NavigableMap<Long, GameState.Saved> byStep = new TreeMap<>();
    private final long maxBudget;
    private long bytes;
    private long stepNanos;

    SnapshotStore(long maxBudget) {
        state = new GameState(maxBudget / 2);
        this.maxBudget = maxBudget;
    }

    NavigableSet<Long> steps() {
        return byStep.navigableKeySet();
    }

    /** Returns about how much of the heap the snapshot of a step keeps alive. */
    long bytesAt(long step) {
        return Objects.requireNonNull(byStep.get(step)).bytes();
    }

    void noteStep(long nanos) {
        // One step that the machine has held up must not make a game count as slow.
        stepNanos += (Math.min(nanos, 2 * SLOW_STEP_NANOS) - stepNanos) / 256;
    }

    /** Takes a snapshot for a step that has none, and returns those dropped to make room. Most stay near {@code focus}. */
    List<Long> take(long step, long focus) throws Refusal {
        List<Long> dropped = new ArrayList<>();
        GameState.Saved saved = state.save();
        byStep.put(step, saved);
        bytes += saved.addedBytes();
        long count = stepNanos < SLOW_STEP_NANOS ? LEAST_COUNT : Reply.Kept.MAX_COUNT;
        long budget = Math.min(maxBudget, Math.max(LEAST_BUDGET, count * saved.bytes()));
        while (byStep.size() > Reply.Kept.MAX_COUNT || (bytes > budget && byStep.size() > 3)) {
            long least = Thinning.leastMissed(steps(), focus);
            drop(least);
            dropped.add(least);
        }
        return dropped;
    }

    void dropAfter(long step) {
        while (byStep.lastKey() > step) {
            drop(byStep.lastKey());
        }
    }

    /** What a snapshot shared with the next is from then on counted as that one's. */
    private void drop(long step) {
        long freed = Objects.requireNonNull(byStep.remove(step)).addedBytes();
        Map.Entry<Long, GameState.Saved> later = byStep.higherEntry(step);
        if (later != null) {
            GameState.Saved next = later.getValue();
            long added = Math.min(next.bytes(), next.addedBytes() + freed);
            byStep.put(later.getKey(), new GameState.Saved(next.snapshot(), next.laterClasses(), next.bytes(), added));
            freed -= added - next.addedBytes();
        }
        bytes -= freed;
    }

    void restore(long step) {
        state.restore(Objects.requireNonNull(byStep.get(step)));
    }
}
