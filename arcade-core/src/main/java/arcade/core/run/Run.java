package arcade.core.run;

import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.core.base.Background;
import arcade.core.base.Clock;
import arcade.core.base.Failure;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.store.Profile;
import arcade.core.store.Ranking;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game being played: its seats, its timeline, and the rules for beginning, ranking and suspending it. It goes by the
 * clock, and is stepped by whichever seat polls first in a step. It stands still while a player pauses. Thread-safe;
 * what a spectator calls takes no lock, so that no number of them holds the players up.
 */
public final class Run {
    /** How long a game's last sounds go on after game over. */
    public static final int ECHO_STEPS = 2 * Ticks.PER_SECOND;

    /**
     * How long a frame waits for a game to load, and again for its first step. Nothing moves on the screen meanwhile, and
     * a game cannot send its assets while nobody reads them.
     */
    private static final long LOAD_WAIT_NANOS = 50_000_000;

    public enum Phase {
        LOADING,
        /** A suspended run is being replayed up to where it was left. */
        RESUMING,
        PLAYING,
        /** It is over or has failed, and is stored. It can still be restarted or rewound. */
        ENDED,
        /** Its first seat has left, or it could not be continued. */
        CLOSED
    }

    private final Store store;
    private final Clock clock;
    private final RunOptions options;
    private final Seat leader;

    private final Seating seating = new Seating();
    private final RunPace pace = new RunPace();
    private ModeChoice choice;
    private Timeline timeline;
    private volatile Recorder recorder;
    private InputQueue queue = new InputQueue(new InputLog());
    private volatile Phase phase = Phase.LOADING;
    private volatile RunView lastView;
    private volatile @Nullable Seat pausing;
    private volatile boolean hasFreeSeat;
    private volatile Object round = new Object();
    private @Nullable CompletableFuture<Optional<RunStart>> start;
    private @Nullable Resumption resumption;
    private @Nullable Rewind rewind;
    private long lastStep;
    private long echoSteps;

    /** Takes over a timeline that has not begun, for a new run. */
    public Run(
            Store store,
            Clock clock,
            RunOptions options,
            Timeline timeline,
            ModeChoice choice,
            Profile profile,
            Consumer<String> notices) {
        this.choice = choice;
        this.store = store;
        this.clock = clock;
        this.options = options;
        this.timeline = timeline;
        leader = new Seat(this, 1, profile, notices);
        seating.add(leader);
        recorder = newRecorder();
        timeline.keepPictures();
        lastView = timeline.view();
    }

    private Recorder newRecorder() {
        ScoreTable table = options.table(timeline.game().header(), choice, clock);
        Recorder next = new Recorder(
                store, leader, table, seats(), !options.isRace(), options.seed().isEmpty());
        for (int seat = 2; seat <= Math.min(choice.players(), options.locals().size()); seat++) {
            next.seat(new Seat(this, seat, options.locals().get(seat - 1), leader.notices()));
        }
        seating.taken().forEach(next::seat);
        return next;
    }

    private int seats() {
        return choice.seats(timeline.game().header());
    }

    /** Continues a suspended run in place of a new one. */
    public synchronized void resume(
            RunRecord suspended,
            InstalledPlugin installed,
            CompletableFuture<?> claim,
            CompletableFuture<Recording> recording) {
        resumption = new Resumption(store, suspended, installed, claim, recording, timeline);
        recorder = new Recorder(store, leader, suspended, seats());
        phase = Phase.RESUMING;
    }

    public Seat leader() {
        return leader;
    }

    /** Gives a player a seat, if one is free and the run is not being resumed. */
    public synchronized Optional<Seat> join(Profile profile, Consumer<String> notices) {
        Optional<Seat> joined = seating.freeSeat(
                        joinableSeats(),
                        recorder.roster().seatOf(profile),
                        options.locals().size())
                .map(number -> new Seat(this, number, profile, notices));
        joined.ifPresent(seat -> {
            seating.add(seat);
            queue.releaseButtonsOf(seat.number());
            if (phase != Phase.ENDED) {
                recorder.seat(seat);
            }
        });
        return joined;
    }

    private int joinableSeats() {
        return phase != Phase.RESUMING && phase != Phase.CLOSED && timeline.fault() == null ? seats() : 0;
    }

    /** Says whether a player could join, as of the last step. */
    public boolean hasFreeSeat() {
        return hasFreeSeat;
    }

    /** Returns a seat whose input is ignored. */
    public Seat watch(Profile profile, Consumer<String> notices) {
        return new Seat(this, 0, profile, notices);
    }

    /** Queues a seat's input as its own player's, and ends its pause. */
    synchronized void input(Seat seat, List<Event> events) {
        seating.resume(seat);
        if (phase != Phase.PLAYING || !seating.has(seat)) {
            return;
        }
        recorder.note(events, timeline.status().score());
        for (Event event : events) {
            if (event instanceof ButtonEvent button) {
                int player = seating.playerOf(seat, button);
                queue.add(player == button.player() ? event : Event.button(button.button(), button.action(), player));
            } else if (seat.leads()) {
                queue.add(event);
            }
        }
    }

    synchronized void pause(Seat seat) {
        seating.pause(seat, clock.step());
    }

    /** Returns the seat whose pause held the run in the last step, if one did. */
    public Optional<Seat> pausing() {
        return Optional.ofNullable(pausing);
    }

    synchronized void poll(long nanos) {
        pausing = seating.pausing(clock.step());
        advance(nanos);
        lastView = view();
        hasFreeSeat = seating.hasFreeSeat(joinableSeats());
    }

    private void advance(long nanos) {
        long now = clock.step();
        // Only the first seat to come in a step waits for the game.
        long wait = now != lastStep || seating.taken().size() == 1 ? nanos : 0;
        if (followRewind(0)) {
            lastStep = now;
            return;
        }
        switch (phase) {
            case LOADING -> load(wait);
            case RESUMING -> catchUp(Objects.requireNonNull(resumption), wait);
            case PLAYING -> play(now - lastStep, wait);
            case ENDED -> playLastSounds(now - lastStep);
            case CLOSED -> {}
        }
        lastStep = now;
    }

    private void playLastSounds(long elapsed) {
        // The last picture may still be on its way.
        timeline.poll(0);
        echoSteps = Math.min(ECHO_STEPS, echoSteps + elapsed);
        if (timeline.state() != Timeline.State.SEEKING) {
            timeline.view().soundtrack().advance(timeline.status().steps() + echoSteps, List.of());
        }
    }

    private void load(long nanos) {
        if (start == null) {
            start = options.start(store, timeline.game(), recorder.table(), leader.profile());
        }
        long wait = nanos > 0 ? LOAD_WAIT_NANOS : 0;
        long deadline = System.nanoTime() + wait;
        timeline.poll(wait);
        if (timeline.state() == Timeline.State.SEEKING
                || Background.await(start, deadline - System.nanoTime()) == null) {
            return;
        }
        start.join().ifPresent(from -> {
            timeline.begin(from, new InputLog());
            recorder.begin(timeline);
            goLive();
            // The first step is taken at once, so that there is a picture even if the game then waits.
            timeline.seek(1);
            timeline.poll(wait);
        });
        start = null;
    }

    public Origin origin() {
        return options.origin();
    }

    private void catchUp(Resumption replaying, long nanos) {
        try {
            if (replaying.poll(nanos, leader.notices())) {
                resumption = null;
                recorder.roster().restore(replaying.seats());
                recorder.begin(timeline);
                goLive();
            }
        } catch (Failure | CompletionException e) {
            leader.notices().accept(Failure.explain(e));
            close();
        }
    }

    private void goLive() {
        timeline.goLive();
        queue = new InputQueue(timeline.input());
        phase = Phase.PLAYING;
        pace.stop();
    }

    private void play(long elapsed, long nanos) {
        timeline.poll(0);
        if (pausing == null && rewind == null) {
            queue.play(timeline, pace.pass(elapsed, recorder.table().speed()));
            timeline.poll(nanos);
            recorder.follow(timeline);
        } else {
            queue.releaseAll();
            queue.dropDueSteps();
            recorder.flush(timeline);
            pace.stop();
        }
        if (timeline.status().over() || timeline.fault() != null) {
            abandonRewind();
            stop(options.suspendable());
        } else if (timeline.state() == Timeline.State.DIVERGED) {
            leader.notices().accept(timeline.game().name() + " has stopped: it does not play the same way twice");
            stop(false);
            close();
        }
    }

    /** Stores the run for the last time. It stays open if asked, unless it is over or its game is at fault. */
    private void stop(boolean suspend) {
        if (phase != Phase.PLAYING) {
            return;
        }
        GameFault fault = timeline.fault();
        RunRecord.State state = fault == null ? RunRecord.State.LEFT : RunRecord.State.FAULT;
        if (timeline.end().over()) {
            state = RunRecord.State.OVER;
        } else if (suspend && (fault == null || fault.mayBeTransient())) {
            state = RunRecord.State.OPEN;
        }
        recorder.stop(timeline, state);
        phase = Phase.ENDED;
        echoSteps = 0;
    }

    /** Finishes the run, which keeps its score, and closes it. */
    public synchronized void end(Seat seat) {
        if (seat.leads()) {
            stop(false);
            close();
        }
    }

    /** Finishes the run and begins another. The process stays, unless the game is another version, busy or at fault. */
    public synchronized void restart(Seat seat, InstalledPlugin latest) {
        if (seat.leads() && (phase == Phase.PLAYING || phase == Phase.ENDED)) {
            timeline.poll(0);
            stop(false);
            Timeline.State state = timeline.state();
            boolean usable = rewind == null && (state == Timeline.State.READY || state == Timeline.State.OVER);
            if (!timeline.isOf(latest) || !usable) {
                timeline.close();
                timeline = timeline.branch(latest);
                timeline.keepPictures();
            }
            abandonRewind();
            if (!ModeChoice.all(latest.header()).contains(choice)) {
                choice = ModeChoice.first(latest.header());
            }
            seating.restart(seats());
            round = new Object();
            recorder = newRecorder();
            phase = Phase.LOADING;
        }
    }

    /** Holds the run and begins a rewind, or returns null if there is no past to go back to. */
    public synchronized @Nullable Rewind beginRewind(Seat seat) {
        boolean possible = seat.leads()
                && (phase == Phase.PLAYING || phase == Phase.ENDED)
                && rewind == null
                && timeline.fault() == null
                && timeline.end().steps() > 1;
        if (!possible) {
            return null;
        }
        rewind = new Rewind(this, timeline, recorder.effectOfRewind(timeline), leader.notices());
        return rewind;
    }

    /** Lets a rewind move the timeline, and says whether one is in charge of it. The caller has the lock. */
    boolean followRewind(long nanos) {
        if (rewind == null || !rewind.takeOver()) {
            return false;
        }
        recorder.flush(timeline);
        pace.stop();
        switch (rewind.follow(nanos)) {
            case DONE -> {
                recorder.rewind(timeline);
                seating.taken().forEach(recorder::seat);
                goLive();
                rewind = null;
            }
            case CANCELLED -> {
                rewind = null;
                if (timeline.state() == Timeline.State.DIVERGED) {
                    // The game that was being played has failed, and no other comes to the same state.
                    stop(false);
                    close();
                }
            }
            default -> {}
        }
        return true;
    }

    private void abandonRewind() {
        if (rewind != null) {
            rewind.abandon();
            rewind = null;
        }
    }

    /** Files a run that has ended under another name. */
    public synchronized void rename(Seat seat, String name) {
        if (seat.leads() && phase == Phase.ENDED) {
            recorder.rename(timeline, name);
        }
    }

    synchronized void leave(Seat seat) {
        if (seat.leads()) {
            close();
        } else if (seating.remove(seat)) {
            queue.releaseButtonsOf(seat.number());
        }
    }

    /** Suspends the run if it can be continued, and ends its game. */
    public synchronized void close() {
        stop(options.suspendable());
        abandonRewind();
        if (resumption != null) {
            resumption.cancel();
            resumption = null;
        }
        timeline.close();
        phase = Phase.CLOSED;
    }

    /** Says whether it could be continued if it were left now. */
    public synchronized boolean isSuspendable() {
        return options.suspendable() && recorder.stores(timeline);
    }

    /** Returns what stands for one playing from start to end. A restart begins another, and a rewind does not. */
    public Object round() {
        return round;
    }

    /** Returns the view as of the last step. */
    RunView lastView() {
        return lastView;
    }

    public Phase phase() {
        return phase;
    }

    public synchronized RunView view() {
        return rewind == null ? timeline.view() : rewind.view();
    }

    /** Returns the place of a run that has ended, once it is stored. It is empty for a run that has no entry. */
    public synchronized CompletableFuture<Optional<Ranking>> ranking() {
        return recorder.ranking();
    }

    public ScoreTable table() {
        return recorder.table();
    }

    /** Returns how a run that is over came out for each player. It is empty unless its game has said. */
    public synchronized List<PlayerResult> results() {
        return recorder.results();
    }

    public synchronized Replay replay() {
        return recorder.replay(timeline);
    }

    /** Returns the pictures of the last steps, oldest first. */
    public synchronized List<History.Moment> lastMoments(int steps) {
        return timeline.history().since(timeline.end().steps() - steps);
    }
}
