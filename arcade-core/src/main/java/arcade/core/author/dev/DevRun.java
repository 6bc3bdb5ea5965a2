package arcade.core.author.dev;

import arcade.api.Header;
import arcade.core.author.BuildFailure;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.GameLauncher;
import arcade.core.replay.Replay;
import arcade.core.run.Activity;
import arcade.core.run.History;
import arcade.core.run.InputQueue;
import arcade.core.run.RunView;
import arcade.core.run.Timeline;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A run of a game that is being edited. Each new version is loaded into the timeline, which replays the input up to the
 * same step. Of a run, only the game's storage is kept. One thread.
 */
public final class DevRun implements Activity {
    private static final int PRINTED_LINES = 4;
    private static final int MAX_WARNINGS = 3;

    /**
     * What the command line asked for.
     *
     * @param game which game, if the project has several
     * @param mode chooses among the modes of each version, or throws if none fits
     * @param debugPort where a debugger can attach
     */
    public record Options(
            Optional<String> game, Function<Header, ModeChoice> mode, OptionalLong seed, OptionalInt debugPort) {}

    /** Why the run cannot go on until the next save. */
    record Trouble(String title, List<String> lines) {}

    private final Options options;
    private final GameLauncher launcher;
    private final Rebuilder rebuilder;
    private final DevStorage storage;

    private final Deque<String> printed = new ConcurrentLinkedDeque<>();
    private final Deque<Long> stepNanos = new ArrayDeque<>();
    private InputQueue queue = new InputQueue(new InputLog());
    private @Nullable Timeline timeline;

    /** The idle channel that came with the version being loaded. */
    private @Nullable GameChannel spare;

    private @Nullable BuildFailure failure;
    private long seed;
    private ModeChoice choice = ModeChoice.NONE;
    /** How far the log reaches after a step back, until the author plays on from there. Otherwise 0. */
    private long loggedSteps;

    private String lastSnapshotFailure = "";
    private final List<String> problems = new ArrayList<>();
    private boolean replaying;
    private OptionalLong changeNoticed = OptionalLong.empty();
    private OptionalLong reloadNanos = OptionalLong.empty();

    /** Starts building and watching the game's files. It closes the storage at its end. */
    public DevRun(JarSource source, DevStorage storage, GameLauncher launcher, Options options) {
        this.storage = storage;
        this.options = options;
        this.launcher = launcher;
        // Port 0 lifts confinement for the header too, and leaves the debugger's port to the process that plays.
        OptionalInt port = options.debugPort().isPresent() ? OptionalInt.of(0) : OptionalInt.empty();
        rebuilder = new Rebuilder(source, () -> launcher.open(this::print, port), options);
    }

    private void print(String line) {
        GameLauncher.log(line);
        printed.add(line);
        if (printed.size() > PRINTED_LINES) {
            printed.poll();
        }
    }

    private GameChannel channel() {
        GameChannel idle = spare;
        spare = null;
        return idle != null ? idle : launcher.open(this::print, options.debugPort());
    }

    @Override
    public void poll(long nanos) {
        if (timeline != null) {
            timeline.poll(nanos);
            followFailures(timeline);
            if (!replaying) {
                storage.set(timeline.storage());
            }
        }
        // A game that is stopped in a debugger keeps its process until it is let go.
        if (options.debugPort().isEmpty() || !isBusy()) {
            Rebuilder.Result result = rebuilder.poll();
            if (result instanceof Rebuilder.Broken broken) {
                failure = broken.failure();
            } else if (result instanceof Rebuilder.Built built) {
                failure = null;
                load(built).poll(0);
            }
        }
        if (replaying && !isBusy()) {
            replaying = false;
            changeNoticed.ifPresent(noticed -> reloadNanos = OptionalLong.of(System.nanoTime() - noticed));
            changeNoticed = OptionalLong.empty();
        }
    }

    private void followFailures(Timeline run) {
        String reason = run.snapshotFailure().orElse(lastSnapshotFailure);
        if (!reason.equals(lastSnapshotFailure)) {
            lastSnapshotFailure = reason;
            problems.add("Stepping back replays the run. The game has no snapshots, as " + reason);
        }
        if (run.state() == Timeline.State.DIVERGED) {
            problems.add("The game does not play the same way twice, from frame "
                    + run.firstDifference().orElseThrow() + ". `arcade check` tells more");
            run.load(run.game());
            startReplay();
        }
    }

    private boolean isBusy() {
        return timeline != null && timeline.state() == Timeline.State.SEEKING;
    }

    private Timeline load(Rebuilder.Built built) {
        built.unrepeatable().stream()
                .limit(MAX_WARNINGS)
                .forEach(call -> problems.add(call + ", so each reload plays another game. " + call.advice()));
        boolean debugging = options.debugPort().isPresent();
        if (debugging) {
            built.channel().close();
        } else {
            spare = built.channel();
        }
        boolean sameMode = built.choice().equals(choice);
        choice = built.choice();
        if (timeline == null) {
            timeline = Timeline.seekable(this::channel, built.game(), any -> true);
            timeline.keepPictures();
            timeline.listen(this::time);
            begin(timeline);
        } else {
            rebuilder.discard(timeline.game());
            changeNoticed = OptionalLong.of(built.noticed());
            timeline.setKeepsProcess(debugging);
            timeline.load(built.game());
            if (sameMode) {
                startReplay();
            } else {
                begin(timeline);
            }
        }
        timeline.setKeepsProcess(true);
        return timeline;
    }

    private void begin(Timeline run) {
        seed = options.seed().orElse(ThreadLocalRandom.current().nextLong(1_000_000));
        run.begin(new RunStart(seed, OptionalLong.empty(), storage.get(), choice), new InputLog());
        loggedSteps = 0;
        goTo(run, 1);
    }

    private void goTo(Timeline run, long step) {
        run.seek(step);
        queue = new InputQueue(run.input().between(0, step));
        startReplay();
    }

    private void startReplay() {
        replaying = true;
        printed.clear();
        stepNanos.clear();
    }

    private void time(Reply.Progress progress) {
        if (!replaying) {
            stepNanos.add(progress.nanos() / Math.max(1, progress.hashes().size()));
        }
        if (stepNanos.size() > Ticks.PER_SECOND) {
            stepNanos.remove();
        }
    }

    InputQueue queue() {
        return queue;
    }

    /** Plays this many steps, if the game can. */
    void step(int steps) {
        if (timeline == null || replaying || hasStopped()) {
            queue.dropDueSteps();
            return;
        }
        if (loggedSteps > 0 && steps > 0) {
            loggedSteps = 0;
            timeline.goLive();
        }
        queue.play(timeline, steps);
    }

    /** Plays one step. After a step back it has the input that it had before, unless there is new input. */
    void stepOn() {
        if (timeline != null && timeline.target() < loggedSteps && !queue.hasPress() && !hasStopped()) {
            goTo(timeline, timeline.target() + 1);
        } else {
            step(1);
        }
    }

    /** Goes back from what is on the screen, unless the game is busy. Says whether it did. */
    boolean stepBack(long steps) {
        if (timeline == null || isBusy()) {
            return false;
        }
        GameFault fault = timeline.fault();
        long step = Math.max(timeline.status().steps(), fault == null ? 0 : fault.steps() + 1) - steps;
        loggedSteps = Math.max(loggedSteps, timeline.target());
        if (fault != null) {
            timeline.load(timeline.game());
        }
        goTo(timeline, Math.max(1, step));
        return true;
    }

    /** Begins a new run, in new classes. */
    void restart() {
        if (timeline != null) {
            timeline.load(timeline.game());
            begin(timeline);
        }
    }

    /** Begins a new run of a game that has stored nothing. */
    void clearStorage() {
        storage.set(Map.of());
        restart();
    }

    /** Says whether the run waits for a save, a step back or a restart. */
    boolean hasStopped() {
        return timeline == null
                || failure != null
                || timeline.fault() != null
                || timeline.status().over();
    }

    boolean isReplaying() {
        return replaying;
    }

    Optional<Trouble> trouble() {
        if (failure != null) {
            return Optional.of(new Trouble(String.valueOf(failure.getMessage()), failure.details()));
        }
        GameFault fault = timeline == null ? null : timeline.fault();
        if (timeline == null || fault == null) {
            return Optional.empty();
        }
        List<String> lines = new ArrayList<>(
                List.of(timeline.game().name() + " " + fault.report().what()));
        fault.report().trace().lines().dropWhile(line -> !line.startsWith("\t")).forEach(lines::add);
        return Optional.of(new Trouble("failed " + timeline.whenItFailed(), lines));
    }

    /** Returns, once, how long the latest change took to reach the screen. */
    OptionalLong takeReloadNanos() {
        OptionalLong taken = reloadNanos;
        reloadNanos = OptionalLong.empty();
        return taken;
    }

    List<String> takeProblems() {
        List<String> taken = new ArrayList<>(problems);
        problems.clear();
        storage.takeProblem().ifPresent(taken::add);
        taken.addAll(timeline == null ? List.of() : timeline.takeProblems());
        return taken;
    }

    /** Returns the newest version's state, or null before the first has been built. */
    @Nullable
    RunView view() {
        return timeline == null ? null : timeline.view();
    }

    /** Returns the pictures from this step on. */
    List<History.Moment> momentsSince(long step) {
        return timeline == null ? List.of() : timeline.history().since(step);
    }

    /** Returns the run so far, of which there must be one. */
    Replay replay() {
        return Objects.requireNonNull(timeline).record("", false);
    }

    /** Returns how far a replay has come, from 0 to 1. */
    double progress() {
        return timeline == null ? 0 : timeline.progress();
    }

    long seed() {
        return seed;
    }

    /** Returns how long the last second's steps took, in milliseconds. */
    DoubleSummaryStatistics stepMillis() {
        return stepNanos.stream().mapToDouble(nanos -> nanos / 1e6).summaryStatistics();
    }

    /** Returns the last few lines that this version has printed. */
    List<String> printed() {
        return List.copyOf(printed);
    }

    @Override
    public void close() {
        rebuilder.close();
        storage.close();
        if (timeline != null) {
            timeline.close();
        }
    }
}
