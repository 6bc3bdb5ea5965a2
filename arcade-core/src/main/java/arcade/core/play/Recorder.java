package arcade.core.play;

import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.Standing;
import arcade.core.store.Run;
import arcade.core.store.Save;
import arcade.core.store.Store;
import arcade.runtime.step.Ticks;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps one run's entry in the store up to date: every second while it is played, and when it stops. */
public final class Recorder {
    private final Store store;
    private final long id;
    private final boolean competes;
    private final boolean rewound;
    private String player;

    private CompletableFuture<?> lastSave = CompletableFuture.completedFuture(true);
    private boolean needsWhole = true;
    private long savedSteps;
    private Map<String, String> savedStorage = Map.of();
    private Map<String, String> sentStorage = Map.of();
    private Run.@Nullable State ending;

    private Recorder(Store store, long id, String player, boolean competes, boolean rewound) {
        this.store = store;
        this.id = id;
        this.player = player;
        this.competes = competes;
        this.rewound = rewound;
    }

    /** Returns the recorder of a new run, which has a place in the score tables if it competes. */
    public static Recorder ofNew(Store store, String player, boolean competes) {
        return new Recorder(store, newId(), player, competes, false);
    }

    /** Returns the recorder of a suspended run that has been claimed. */
    public static Recorder ofResumed(Store store, Run run) {
        return new Recorder(store, run.id(), run.player(), run.competes(), run.rewound());
    }

    private static long newId() {
        // Small enough to be a place in a file, and to stay exact as a JSON number.
        return ThreadLocalRandom.current().nextLong(1, 1L << 53);
    }

    /** Notes where live play begins. What the game stored on the way there is no news. */
    void begin(Playback playback) {
        needsWhole = true;
        savedSteps = playback.standing().steps();
        savedStorage = playback.storage();
        sentStorage = playback.storage();
    }

    /** Returns the recorder for going on after a rewind. A clean or finished run keeps its entry as it is. */
    Recorder afterRewind(Playback abandoned) {
        if (rewound && ending == null) {
            return this;
        }
        var unused = stop(abandoned, Run.State.LEFT);
        return new Recorder(store, newId(), player, competes, true);
    }

    /** Saves if a second has been played since the last save. A slow disk makes the stretches longer. */
    void follow(Playback playback) {
        if (playback.standing().steps() - savedSteps >= Ticks.PER_SECOND) {
            flush(playback);
        }
    }

    /** Saves what has been played or rewound since the last save, unless that is still being written. */
    void flush(Playback playback) {
        if (ending == null
                && lastSave.isDone()
                && (playback.standing().steps() != savedSteps || (needsWhole && savedSteps > 0))) {
            lastSave = store.save(next(playback, Run.State.OPEN));
        }
    }

    /** Saves the run for the last time, and returns its place. Later calls change nothing. */
    CompletableFuture<Store.Placing> stop(Playback playback, Run.State state) {
        if (ending != null) {
            return CompletableFuture.failedFuture(new IllegalStateException("the run has stopped"));
        }
        ending = state;
        return saveEnding(playback, state);
    }

    /** Gives a stopped run to another player. */
    CompletableFuture<Store.Placing> rename(Playback playback, String name) {
        player = name;
        return saveEnding(playback, Objects.requireNonNull(ending));
    }

    private CompletableFuture<Store.Placing> saveEnding(Playback playback, Run.State state) {
        if (playback.standing().steps() == 0) {
            return CompletableFuture.failedFuture(new IllegalStateException("the run never began"));
        }
        needsWhole = true;
        CompletableFuture<Store.Placing> placing = store.saveAndPlace(next(playback, state));
        lastSave = placing;
        store.release(id);
        return placing;
    }

    /** Returns what to save now, and takes it as sent. */
    private Save next(Playback playback, Run.State state) {
        Standing now = playback.standing();
        boolean lowestWins = playback.game().header().lowestScoreWins();
        boolean ranked = competes && (state == Run.State.OVER || !lowestWins);
        boolean replayable = now.steps() <= Ticks.MAX_STEPS;
        Run run = new Run(
                id,
                playback.game().id(),
                player,
                now.score(),
                now.steps(),
                Instant.now(),
                state,
                competes,
                ranked,
                rewound,
                false,
                replayable);

        if (lastSave.isDone() && !lastSave.isCompletedExceptionally()) {
            savedStorage = sentStorage;
        }
        boolean whole = needsWhole || lastSave.isCompletedExceptionally();
        sentStorage = playback.storage();
        Supplier<byte[]> replay = whole ? whole(playback) : stretch(playback);
        needsWhole = false;
        savedSteps = now.steps();
        return new Save(run, lowestWins, playback.game().digest(), replay, whole, savedStorage, sentStorage);
    }

    private Supplier<byte[]> whole(Playback playback) {
        Replay replay = replay(playback);
        return () -> ReplayFile.encode(replay);
    }

    private Supplier<byte[]> stretch(Playback playback) {
        Standing now = playback.standing();
        List<Long> checkpoints = playback.checkpoints();
        byte[] stretch = ReplayFile.encodeStretch(
                playback.input().between(savedSteps, now.steps()).entries(),
                checkpoints.subList((int) (savedSteps / Ticks.PER_SECOND), checkpoints.size()),
                now);
        return () -> stretch;
    }

    Replay replay(Playback playback) {
        return playback.record(player, rewound);
    }

    boolean isRewound() {
        return rewound;
    }
}
