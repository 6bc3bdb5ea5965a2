package arcade.core.author.dev;

import arcade.api.Event;
import arcade.api.Header;
import arcade.core.author.BuildFailure;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Disk;
import arcade.core.home.Failure;
import arcade.core.play.History;
import arcade.core.play.InputQueue;
import arcade.core.process.GameFault;
import arcade.core.process.GameProcess;
import arcade.core.process.Launcher;
import arcade.core.replay.Playback;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A run of a game that is being edited. Each new version is played the run's input up to the same step, and takes over
 * from there. Nothing of the run is stored. One thread.
 */
public final class DevRun implements AutoCloseable {
    /** How long a frame waits for the game. It is long enough to time a step that is too slow. */
    private static final long WAIT_NANOS = 50_000_000;

    private static final long REPLAY_NANOS = 10_000_000;

    /**
     * What the command line asked for.
     *
     * @param game which game, if the project has several
     * @param debugPort where a debugger can attach
     */
    public record Wishes(Optional<String> game, OptionalLong seed, OptionalInt debugPort) {}

    /** Why the run cannot go on until the next save. */
    public record Trouble(String title, List<String> lines) {}

    private final Wishes wishes;
    private final Launcher launcher;
    private final Rebuilder rebuilder;
    private final Console console = new Console();
    private final StepTimes times = new StepTimes();
    private final InputLog input = new InputLog();
    private InputQueue feed = new InputQueue(input);
    private History history = new History();
    private RunStart start;
    private Scene picture = new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, List.of(), new Assets());
    private @Nullable GameProcess process;
    private @Nullable Playback playback;
    private Rebuilder.@Nullable Built next;
    private @Nullable BuildFailure failure;

    /** The step that the run should stand at. A version that ends or fails sooner does not shorten the run. */
    private long position = 1;

    private boolean replaying;
    private OptionalLong noticed = OptionalLong.empty();
    private OptionalLong reloadNanos = OptionalLong.empty();

    /** Starts building and watching the project. What the game prints still goes to the launcher's output too. */
    public DevRun(Project project, JarBuilder builder, Launcher launcher, Wishes wishes) {
        this.wishes = wishes;
        this.launcher = launcher.withOutput(line -> {
            console.add(line);
            launcher.output().accept(line);
        });
        start = newStart();
        rebuilder = new Rebuilder(project, builder, this.launcher, wishes.game());
        rebuilder.start();
    }

    private RunStart newStart() {
        return RunStart.fresh(wishes.seed().orElse(ThreadLocalRandom.current().nextLong(1_000_000)));
    }

    /** Takes up what has been built, and works on what has been asked for. Call it in every frame. */
    public void work() {
        for (Rebuilder.Result result = rebuilder.poll(); result != null; result = rebuilder.poll()) {
            failure = result instanceof Rebuilder.Broken broken ? broken.failure() : null;
            if (result instanceof Rebuilder.Built built) {
                discardNext();
                next = built;
            }
        }
        // A game that is stopped in a debugger keeps its process until it is let go.
        if (next != null && (wishes.debugPort().isEmpty() || poll(0))) {
            reload(next);
        }
        poll(replaying ? REPLAY_NANOS : 0);
    }

    private void reload(Rebuilder.Built built) {
        next = null;
        Playback old = playback;
        noticed = old == null ? OptionalLong.empty() : OptionalLong.of(built.noticed());
        if (wishes.debugPort().isPresent()) {
            built.process().close();
            replay(built.game());
        } else {
            if (old != null) {
                old.close();
            }
            replay(built.game(), built.process());
        }
        if (old != null) {
            delete(old.game());
        }
    }

    /** Plays the run again in the same process, to which a debugger may be attached, unless that is gone or stuck. */
    private void replay(InstalledPlugin game) {
        if (process != null && playback != null) {
            boolean idle = playback.poll(WAIT_NANOS);
            if (!idle) {
                var unused = process.reject("was replaced");
            } else if (playback.fault() == null) {
                replay(game, process);
                return;
            }
        }
        try {
            OptionalInt port = wishes.debugPort();
            replay(game, port.isPresent() ? launcher.launchForDebugger(port.getAsInt()) : launcher.launch());
        } catch (IOException e) {
            throw new Failure("a process for the game could not be started: " + Disk.why(e), e);
        }
    }

    private void replay(InstalledPlugin game, GameProcess idle) {
        console.clear();
        times.clear();
        history = new History();
        process = idle;
        playback = Playback.shown(idle, game, new Assets());
        playback.listen(history::offer);
        playback.begin(start, input);
        playback.advanceTo(position);
        replaying = true;
    }

    /** Works for this long at most, and says whether the game has done all that it was asked to. */
    private boolean poll(long nanos) {
        Playback run = playback;
        if (run == null) {
            return true;
        } else if (!run.poll(nanos)) {
            return false;
        }
        arrived(run);
        return true;
    }

    private void arrived(Playback run) {
        times.answered();
        if (run.fault() == null) {
            picture = run.scene();
        }
        if (replaying) {
            replaying = false;
            run.takeSounds();
            if (noticed.isPresent()) {
                reloadNanos = OptionalLong.of(System.nanoTime() - noticed.getAsLong());
                noticed = OptionalLong.empty();
            }
        }
    }

    /** Keeps events for the next step. */
    public void queue(List<Event> events) {
        feed.queue(events);
    }

    public void releaseAll() {
        feed.releaseAll();
    }

    /** Plays this many steps, if the game can. */
    public void step(int steps) {
        Playback run = playback;
        if (run == null || replaying || hasStopped()) {
            feed.forgetTime();
            return;
        }
        if (!feed.owe(steps) || !poll(0) || hasStopped()) {
            return;
        }
        int due = feed.deliver(position);
        position += due;
        run.advanceTo(position);
        times.asked(due);
        poll(WAIT_NANOS);
    }

    /** Goes back this many steps from what is on the screen, and forgets the input after that. */
    public void stepBack(int steps) {
        if (playback != null && !replaying && poll(WAIT_NANOS)) {
            GameFault fault = playback.fault();
            long reached = Math.max(playback.status().steps(), fault == null ? 0 : fault.steps() + 1);
            goBack(playback.game(), reached - steps);
        }
    }

    /** Begins a new run. */
    public void restart() {
        if (playback != null) {
            start = newStart();
            goBack(playback.game(), 0);
        }
    }

    private void goBack(InstalledPlugin game, long steps) {
        input.cutAt(Math.max(0, steps));
        position = Math.max(1, steps);
        feed = new InputQueue(input);
        replay(game);
    }

    /** Says whether the run waits for a save, a step back or a restart. */
    public boolean hasStopped() {
        return playback == null
                || failure != null
                || playback.fault() != null
                || playback.status().over();
    }

    public boolean isReplaying() {
        return replaying;
    }

    public Optional<Trouble> trouble() {
        if (failure != null) {
            return Optional.of(new Trouble(String.valueOf(failure.getMessage()), failure.details()));
        }
        GameFault fault = playback == null ? null : playback.fault();
        if (playback == null || fault == null) {
            return Optional.empty();
        }
        List<String> lines = new ArrayList<>(
                List.of(playback.game().name() + " " + fault.blame().what()));
        fault.blame().trace().lines().dropWhile(line -> !line.startsWith("\t")).forEach(lines::add);
        return Optional.of(new Trouble("failed " + playback.whenItFailed(), lines));
    }

    /** Returns, once, how long the latest change took to reach the screen. */
    public OptionalLong takeReloadNanos() {
        OptionalLong taken = reloadNanos;
        reloadNanos = OptionalLong.empty();
        return taken;
    }

    /** Returns the reports of missing or broken resources since the last call. */
    public List<String> takeProblems() {
        return process == null ? List.of() : process.takeProblems();
    }

    /** Returns the newest version's playback, or null before the first has been built. */
    public @Nullable Playback playback() {
        return playback;
    }

    /** Returns the last whole picture, which stays while a new version catches up or fails. */
    public Scene picture() {
        return picture;
    }

    public History history() {
        return history;
    }

    public StepTimes times() {
        return times;
    }

    /** Returns the last few lines that this version has printed. */
    public List<String> printed() {
        return console.lines();
    }

    private void discardNext() {
        if (next != null) {
            next.process().close();
            delete(next.game());
        }
    }

    private static void delete(InstalledPlugin version) {
        try {
            Files.deleteIfExists(version.copy());
        } catch (IOException stillOpen) {
            // It goes with the scratch folder.
        }
    }

    @Override
    public void close() {
        rebuilder.close();
        discardNext();
        if (playback != null) {
            playback.close();
        }
    }
}
