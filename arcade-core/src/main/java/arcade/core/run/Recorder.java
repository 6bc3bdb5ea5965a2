package arcade.core.run;

import arcade.api.Event;
import arcade.api.MouseEvent;
import arcade.api.Standings;
import arcade.api.TextEvent;
import arcade.core.input.Presses;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.core.store.Profile;
import arcade.core.store.Ranking;
import arcade.core.store.RunRecord;
import arcade.core.store.RunRecord.State;
import arcade.core.store.Save;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.runtime.step.Ticks;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one run's entry and its game's progress up to date in the store: every second while it is played, and when it
 * stops. A run that is left without having had any input gets no entry.
 */
final class Recorder {
    /** The most suspended runs that one profile keeps of one game. */
    private static final int MAX_SUSPENDED = 9;

    private final Store store;
    private final Seat leader;
    private final Roster roster;
    private final boolean competes;
    private final boolean stored;
    private volatile ScoreTable table;
    private long id;
    private String player;
    private CompletableFuture<Boolean> lastSave = CompletableFuture.completedFuture(false);
    private Save.Progress progress;
    private CompletableFuture<Optional<Ranking>> ranking = CompletableFuture.completedFuture(Optional.empty());
    private long savedSteps;
    private boolean touched;
    private boolean pointed;
    private @Nullable State ending;
    private Optional<Standings> standings = Optional.empty();

    /** Begins the entry of a new run, which has a place in its table if it competes. */
    Recorder(Store store, Seat leader, ScoreTable table, int seats, boolean stored, boolean competes) {
        roster = new Roster(table.players(), seats);
        this.stored = stored;
        this.store = store;
        this.leader = leader;
        this.table = table;
        this.competes = competes && table.ranks();
        id = newId();
        player = leader.profile().name();
        seat(leader);
        progress = new Save.Progress(Map.of(), Map.of(), id);
    }

    /** Goes on with the entry of a suspended run that has been claimed. */
    Recorder(Store store, Seat leader, RunRecord run, int seats) {
        this(store, leader, run.table(), seats, true, run.competes());
        id = run.id();
        touched = true;
    }

    boolean stores(Timeline timeline) {
        return stored && timeline.game().installed();
    }

    private static long newId() {
        // Small enough to be a place in a file, and to stay exact as a JSON number.
        return ThreadLocalRandom.current().nextLong(1, 1L << 53);
    }

    /** Notes where live play begins. The storage there is the progress that this run last saw. */
    void begin(Timeline timeline) {
        savedSteps = timeline.end().steps();
        progress = new Save.Progress(timeline.storage(), timeline.storage(), id);
    }

    Roster roster() {
        return roster;
    }

    /** Notes who has a seat. The next save is whole, as a chunk has no names. */
    void seat(Seat seat) {
        roster.put(seat.number(), seat.profile());
        lastSave = CompletableFuture.completedFuture(false);
    }

    /** Notes input. The modifier of a hotkey is not play, and moving the mouse is only once it has scored. */
    void note(List<Event> events, long score) {
        for (Event event : events) {
            pointed |= event instanceof MouseEvent;
            touched |= event instanceof TextEvent || (event instanceof MouseEvent mouse && mouse.wheel() != 0);
        }
        touched |= Presses.any(events) || (pointed && score != 0);
    }

    Rewind.Effect effectOfRewind(Timeline timeline) {
        if (!competes || !stores(timeline)) {
            return Rewind.Effect.UNRANKED;
        }
        boolean hasPlace = ending == State.OVER || (touched && !table.isRewound() && !table.lowestWins());
        return hasPlace ? Rewind.Effect.KEEPS_SCORE : Rewind.Effect.COUNTS_AS_REWOUND;
    }

    /** Prepares to go on from before the timeline's end. A clean or finished run keeps its entry, and a new one begins. */
    void rewind(Timeline timeline) {
        if (!table.isRewound() || ending != null) {
            if (ending == null) {
                stop(timeline, State.LEFT);
            }
            id = newId();
            table = table.rewound();
            ending = null;
            standings = Optional.empty();
        }
        lastSave = CompletableFuture.completedFuture(false);
        savedSteps = -1;
    }

    /** Saves if a second has been played since the last save. A slow disk makes the chunks longer. */
    void follow(Timeline timeline) {
        if (savedSteps < 0 || timeline.end().steps() - savedSteps >= Ticks.PER_SECOND) {
            flush(timeline);
        }
    }

    /** Saves what has been played or rewound since the last save, unless that is still being written. */
    void flush(Timeline timeline) {
        boolean changed = touched
                ? timeline.end().steps() != savedSteps
                : !timeline.storage().equals(progress.now());
        if (ending == null && changed && lastSave.isDone() && stores(timeline)) {
            boolean extendable = !lastSave.isCompletedExceptionally() && lastSave.join();
            Save.Kind kind = !touched ? Save.Kind.PROGRESS_ONLY : extendable ? Save.Kind.CHUNK : Save.Kind.WHOLE;
            lastSave = store.save(next(timeline, State.OPEN, kind))
                    .thenApply(stored -> stored && kind != Save.Kind.PROGRESS_ONLY);
        }
    }

    /** Returns the place of a stopped run, which is empty if it has no entry. */
    CompletableFuture<Optional<Ranking>> ranking() {
        return ranking;
    }

    /** Saves the run for the last time. */
    void stop(Timeline timeline, State state) {
        if (ending == null && !table.mode().isEmpty()) {
            standings = timeline.standings();
        }
        ending = state;
        if (timeline.end().steps() == 0 || !stores(timeline)) {
            return;
        }
        touched |= state == State.OVER || state == State.FAULT;
        ranking = touched
                ? store.saveAndRank(next(timeline, state, Save.Kind.WHOLE)).thenApply(Optional::of)
                : store.save(next(timeline, state, Save.Kind.PROGRESS_ONLY)).thenApply(saved -> Optional.empty());
        store.release(id);
        if (touched && state == State.OPEN) {
            var unused = store.endAllBut(MAX_SUSPENDED, table.game(), leader.profile())
                    .thenAccept(ended -> ended.forEach(this::reportEnded));
        }
    }

    private void reportEnded(RunRecord oldest) {
        leader.notices()
                .accept("The oldest of your suspended runs has been ended, as " + MAX_SUSPENDED
                        + " are kept. It keeps its score of " + oldest.score() + ".");
    }

    /** Files a stopped run under another name. */
    void rename(Timeline timeline, String name) {
        player = name;
        stop(timeline, Objects.requireNonNull(ending));
    }

    /** Returns what to save now, and takes it as sent. */
    private Save next(Timeline timeline, State state, Save.Kind kind) {
        RunStatus now = timeline.end();
        boolean ranked = competes && (state == State.OVER || !table.lowestWins());
        boolean replayable = now.steps() <= Ticks.MAX_STEPS;
        RunRecord run = new RunRecord(
                id,
                table,
                leader.profile().id(),
                player,
                now.score(),
                now.steps(),
                Instant.now(),
                state,
                competes,
                ranked,
                false,
                replayable);
        Save.Progress change = new Save.Progress(progress.now(), timeline.storage(), progress.formerRun());
        Supplier<byte[]> replay = kind == Save.Kind.CHUNK ? chunk(timeline) : whole(timeline);
        progress = new Save.Progress(change.before(), change.now(), id);
        savedSteps = now.steps();
        Save.Progress kept = table.isDaily() ? new Save.Progress(Map.of(), Map.of(), id) : change;
        return new Save(run, roster.all(), standings, kind, timeline.game().digest(), replay, kept);
    }

    private Supplier<byte[]> whole(Timeline timeline) {
        Replay replay = replay(timeline);
        return () -> ReplayFile.encode(replay);
    }

    private Supplier<byte[]> chunk(Timeline timeline) {
        RunStatus now = timeline.end();
        List<Long> checkpoints = timeline.checkpoints();
        byte[] chunk = ReplayFile.encodeChunk(
                timeline.input().between(savedSteps, now.steps()).entries(),
                checkpoints.subList((int) (savedSteps / Ticks.PER_SECOND), checkpoints.size()),
                now);
        return () -> chunk;
    }

    Replay replay(Timeline timeline) {
        List<String> others = roster.all().stream().skip(1).map(Profile::name).toList();
        return timeline.record(player, table.isRewound()).withOtherPlayers(others);
    }

    ScoreTable table() {
        return table;
    }

    /** Returns how a stopped run came out for each player, if its game has said. */
    List<PlayerResult> results() {
        List<PlayerResult> results = new ArrayList<>();
        standings.ifPresent(given -> {
            List<Profile> profiles = roster.all();
            for (int seat = 1; seat <= given.players(); seat++) {
                results.add(new PlayerResult(
                        seat == 1 ? player : profiles.get(seat - 1).name(), given.score(seat), given.hasWon(seat)));
            }
        });
        return results;
    }
}
