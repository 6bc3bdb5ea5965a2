package arcade.core.play;

import arcade.api.Event;
import arcade.api.MouseEvent;
import arcade.api.TextEvent;
import arcade.core.input.Presses;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.core.store.Profile;
import arcade.core.store.Ranking;
import arcade.core.store.RunRecord;
import arcade.core.store.Save;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.runtime.step.Ticks;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one run's entry and its game's progress up to date in the store: every second while it is played, and when it
 * stops. A run that is left without having had any input gets no entry.
 */
public final class Recorder {
    /** The most suspended runs that one profile keeps of one game. */
    private static final int MAX_SUSPENDED = 9;

    private final Store store;
    private final Consumer<String> notices;
    private final List<Profile> seats;
    private final boolean competes;
    private ScoreTable table;
    private long id;
    private String player;
    private CompletableFuture<Boolean> lastSave = CompletableFuture.completedFuture(false);
    private Save.Progress progress;
    private long savedSteps;
    private boolean touched;
    private RunRecord.@Nullable State ending;

    /** Begins the entry of a new run, which has a place in its table if it competes. */
    public Recorder(Store store, Consumer<String> notices, List<Profile> seats, ScoreTable table, boolean competes) {
        this.store = store;
        this.notices = notices;
        this.seats = seats;
        this.table = table;
        this.competes = competes;
        id = newId();
        player = seats.get(0).name();
        progress = new Save.Progress(Map.of(), Map.of(), id);
    }

    /** Goes on with the entry of a suspended run that has been claimed. */
    public Recorder(Store store, Consumer<String> notices, List<Profile> seats, RunRecord run) {
        this(store, notices, seats, run.table(), run.competes());
        id = run.id();
        touched = true;
    }

    private static long newId() {
        // Small enough to be a place in a file, and to stay exact as a JSON number.
        return ThreadLocalRandom.current().nextLong(1, 1L << 53);
    }

    /** Notes where live play begins. The storage there is the progress that this run last saw. */
    public void begin(Playback playback) {
        savedSteps = playback.status().steps();
        progress = new Save.Progress(playback.storage(), playback.storage(), id);
    }

    /** Notes input. Moving the mouse and the modifier of a hotkey are not play. */
    void note(List<Event> events) {
        touched = touched || Presses.any(events) || events.stream().anyMatch(Recorder::isTypingOrWheel);
    }

    private static boolean isTypingOrWheel(Event event) {
        return event instanceof TextEvent || (event instanceof MouseEvent mouse && mouse.wheel() != 0);
    }

    /** Goes on from an earlier step. A clean or finished run keeps its entry as it is, and a new one begins. */
    void rewind(Playback abandoned) {
        if (!table.isRewound() || ending != null) {
            if (ending == null) {
                var unused = stop(abandoned, RunRecord.State.LEFT);
            }
            id = newId();
            table = table.rewound();
            ending = null;
        }
        lastSave = CompletableFuture.completedFuture(false);
        savedSteps = -1;
    }

    /** Saves if a second has been played since the last save. A slow disk makes the chunks longer. */
    void follow(Playback playback) {
        if (savedSteps < 0 || playback.status().steps() - savedSteps >= Ticks.PER_SECOND) {
            flush(playback);
        }
    }

    /** Saves what has been played or rewound since the last save, unless that is still being written. */
    void flush(Playback playback) {
        boolean changed = touched
                ? playback.status().steps() != savedSteps
                : !playback.storage().equals(progress.now());
        if (ending == null && changed && lastSave.isDone() && playback.game().installed()) {
            boolean extendable = !lastSave.isCompletedExceptionally() && lastSave.join();
            Save.Kind kind = !touched ? Save.Kind.PROGRESS_ONLY : extendable ? Save.Kind.CHUNK : Save.Kind.WHOLE;
            lastSave = store.save(next(playback, RunRecord.State.OPEN, kind))
                    .thenApply(stored -> stored && kind != Save.Kind.PROGRESS_ONLY);
        }
    }

    boolean hasStopped() {
        return ending != null;
    }

    /** Saves the run for the last time, and returns its place, which is empty if it has no entry. */
    CompletableFuture<Optional<Ranking>> stop(Playback playback, RunRecord.State state) {
        ending = state;
        if (playback.status().steps() == 0 || !playback.game().installed()) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        touched |= state == RunRecord.State.OVER || state == RunRecord.State.FAULT;
        CompletableFuture<Optional<Ranking>> ranking = touched
                ? store.saveAndRank(next(playback, state, Save.Kind.WHOLE)).thenApply(Optional::of)
                : store.save(next(playback, state, Save.Kind.PROGRESS_ONLY)).thenApply(saved -> Optional.empty());
        store.release(id);
        if (touched && state == RunRecord.State.OPEN) {
            var unused = store.endAllBut(MAX_SUSPENDED, table.game(), seats.get(0))
                    .thenAccept(ended -> ended.forEach(this::reportEnded));
        }
        return ranking;
    }

    private void reportEnded(RunRecord oldest) {
        notices.accept("The oldest of your suspended runs has been ended, as " + MAX_SUSPENDED
                + " are kept. It keeps its score of " + oldest.score() + ".");
    }

    /** Files a stopped run under another name. */
    CompletableFuture<Optional<Ranking>> rename(Playback playback, String name) {
        player = name;
        return stop(playback, Objects.requireNonNull(ending));
    }

    /** Returns what to save now, and takes it as sent. */
    private Save next(Playback playback, RunRecord.State state, Save.Kind kind) {
        RunStatus now = playback.status();
        boolean ranked = competes && (state == RunRecord.State.OVER || !table.lowestWins());
        boolean replayable = now.steps() <= Ticks.MAX_STEPS;
        RunRecord run = new RunRecord(
                id,
                table,
                seats.get(0).id(),
                player,
                now.score(),
                now.steps(),
                Instant.now(),
                state,
                competes,
                ranked,
                false,
                replayable);
        Save.Progress change = new Save.Progress(progress.now(), playback.storage(), progress.formerRun());
        Supplier<byte[]> replay = kind == Save.Kind.CHUNK ? chunk(playback) : whole(playback);
        progress = new Save.Progress(change.before(), change.now(), id);
        savedSteps = now.steps();
        return new Save(run, List.copyOf(seats), kind, playback.game().digest(), replay, change);
    }

    private Supplier<byte[]> whole(Playback playback) {
        Replay replay = replay(playback);
        return () -> ReplayFile.encode(replay);
    }

    private Supplier<byte[]> chunk(Playback playback) {
        RunStatus now = playback.status();
        List<Long> checkpoints = playback.checkpoints();
        byte[] chunk = ReplayFile.encodeChunk(
                playback.input().between(savedSteps, now.steps()).entries(),
                checkpoints.subList((int) (savedSteps / Ticks.PER_SECOND), checkpoints.size()),
                now);
        return () -> chunk;
    }

    Replay replay(Playback playback) {
        return playback.record(player, table.isRewound());
    }
}
