package arcade.core.author.check;

import arcade.api.Header;
import arcade.api.Text;
import arcade.core.author.Headers;
import arcade.core.catalog.Installed;
import arcade.core.play.Demo;
import arcade.core.process.GameFault;
import arcade.core.process.GameProcess;
import arcade.core.process.Launcher;
import arcade.core.replay.Playback;
import arcade.core.screens.Words;
import arcade.runtime.assets.Assets;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;

/** Plays a game with random input, in real game processes, and says what came of it. */
final class GameCheck {
    private static final long SEED = 1;
    private static final int TRACED_STEPS = 60 * Ticks.PER_SECOND;
    private static final int STEPS_A_RUN = 120 * Ticks.PER_SECOND;
    private static final int RANDOM_STEPS = 600 * Ticks.PER_SECOND;
    private static final int MAX_RUNS = 100;

    /** How long each of the two stages may go on. A slow game gets fewer steps. */
    private static final long STAGE_NANOS = 3_000_000_000L;

    private static final long FRAME_NANOS = 1_000_000_000 / Ticks.PER_SECOND;
    private static final int SLOW_PERCENT_ALLOWED = 2;

    private final Installed game;
    private final Launcher launcher;
    private final Report report;
    private final List<Trace> traces = new ArrayList<>();

    GameCheck(Installed game, Launcher launcher, Report report) {
        this.game = game;
        this.launcher = launcher;
        this.report = report;
    }

    /** Runs every check, given what is already known to be wrong with the assets. */
    void run(Set<String> assetFaults) throws IOException {
        Set<String> faults = new LinkedHashSet<>(assetFaults);
        GameProcess process = launcher.launch();
        try (Playback run = Playback.shown(process, game, new Assets())) {
            Trace fresh = trace(run, TRACED_STEPS, STAGE_NANOS);
            if (survivesRandomInput(run) && survivesDemo(run)) {
                if (isRepeatable(fresh)) {
                    checkRestart(run, fresh);
                } else {
                    report.note("restart", "Not checked, as no two runs are alike");
                }
                checkStepTime();
            } else {
                report.note("replay", "Replays, restart and step time are checked once that is mended");
            }
            faults.addAll(process.takeProblems());
        }
        faults.forEach(fault -> report.fail("assets", fault));
        if (faults.isEmpty()) {
            report.pass("assets", "None is missing or broken");
        }
        reportTerminal();
    }

    private Trace trace(Playback run, int steps, long nanos) {
        run.begin(RunStart.fresh(SEED), RandomInput.of(game.header(), SEED, TRACED_STEPS));
        Trace trace = Trace.of(run, steps, nanos);
        traces.add(trace);
        return trace;
    }

    /** Goes on from the traced run, and then plays others. */
    private boolean survivesRandomInput(Playback run) {
        long deadline = System.nanoTime() + STAGE_NANOS;
        long steps = run.standing().steps();
        long seed = SEED;
        while (run.fault() == null && steps < RANDOM_STEPS && seed < MAX_RUNS && System.nanoTime() - deadline < 0) {
            seed++;
            run.begin(RunStart.fresh(seed), RandomInput.of(game.header(), seed, STEPS_A_RUN));
            playUntil(run, STEPS_A_RUN, deadline);
            steps += run.standing().steps();
        }
        GameFault fault = run.fault();
        if (fault == null) {
            report.pass(
                    "input", "No fault in " + Words.number(steps) + " frames of random input, over " + seed + " runs");
            return true;
        }
        fail("input", seed == SEED ? "It" : "In run " + seed + " it", run, fault);
        if (run.hasBegun()) {
            report.detail("To see it in a test: GameTester.of(plugin, " + seed + ").playRandomly(" + seed + ", "
                    + run.goal() + ")");
        }
        return false;
    }

    private static void playUntil(Playback run, long steps, long deadline) {
        do {
            run.runTo(Math.min(steps, run.standing().steps() + Ticks.PER_SECOND));
        } while (run.fault() == null
                && !run.standing().over()
                && run.standing().steps() < steps
                && System.nanoTime() - deadline < 0);
    }

    private boolean survivesDemo(Playback run) {
        if (game.header().demo().isEmpty()) {
            return true;
        }
        try {
            run.begin(RunStart.fresh(game.header().demoSeed()), Demo.script(game));
        } catch (IOException | IllegalArgumentException e) {
            report.fail("demo", "The header's demo cannot be used: " + e.getMessage());
            return true;
        }
        playUntil(run, TRACED_STEPS, System.nanoTime() + STAGE_NANOS);
        GameFault fault = run.fault();
        if (fault != null) {
            fail("demo", "In its demo it", run, fault);
        } else {
            report.pass("demo", "It scores " + Words.number(run.standing().score()));
        }
        return fault == null;
    }

    private void fail(String topic, String subject, Playback run, GameFault fault) {
        long frame = Math.max(fault.steps(), run.standing().steps());
        report.fail(
                topic,
                subject + " " + fault.getMessage() + (run.hasBegun() ? ", in frame " + frame : ", while loading"));
        report.detail(fault.blame().trace());
    }

    private boolean isRepeatable(Trace first) throws IOException {
        GameProcess process = launcher.launch();
        // Work that the first JVM did not do gives objects other identity hashes, as another machine would.
        Headers.inspect(process, game.copy());
        try (Playback run = Playback.shown(process, game, new Assets())) {
            OptionalInt difference = first.firstDifference(trace(run, first.steps(), Long.MAX_VALUE));
            GameFault fault = run.fault();
            if (fault != null) {
                fail("replay", "In a second JVM it", run, fault);
            } else if (difference.isPresent()) {
                report.fail(
                        "replay",
                        "Two fresh JVMs with the same seed and input differ at frame " + difference.getAsInt());
                report.detail("Look for a clock, Math.random() or new Random(), a thread, or a loop over Set.of(),\n"
                        + "Map.of() or a HashSet of objects. Take all chance from the context's random().");
            } else {
                report.pass(
                        "replay", "Two fresh JVMs agree on all " + Words.number(first.steps()) + " frames of a run");
            }
            return difference.isEmpty();
        }
    }

    private void checkRestart(Playback used, Trace fresh) {
        OptionalInt difference = fresh.firstDifference(trace(used, fresh.steps(), Long.MAX_VALUE));
        GameFault fault = used.fault();
        if (fault != null) {
            fail("restart", "After restart() it", used, fault);
        } else if (difference.isPresent()) {
            report.fail(
                    "restart", "A run after restart() differs from a fresh start at frame " + difference.getAsInt());
            report.detail("Look for a field that restart() does not reset, or for a static one.");
        } else {
            report.pass("restart", "A run after restart() equals a fresh start");
        }
    }

    private void checkStepTime() {
        // The first step also loads the game's classes.
        long[] nanos = Arrays.stream(Trace.bestTimes(traces)).skip(1).sorted().toArray();
        if (nanos.length == 0) {
            report.fail("step time", "The game is over after its first frame");
            return;
        }
        long slow = Arrays.stream(nanos).filter(time -> time > FRAME_NANOS).count();
        String times = String.format(
                Locale.ROOT,
                "typically %.2f ms and at worst %.2f ms, of the 16.67 ms in a frame",
                (double) nanos[nanos.length / 2] / 1e6,
                (double) nanos[nanos.length - 1] / 1e6);
        if (slow > 1 && slow * 100 > (long) SLOW_PERCENT_ALLOWED * nanos.length) {
            report.fail("step time", slow + " of " + nanos.length + " steps are too slow: " + times);
        } else {
            report.pass("step time", "A step takes " + times);
        }
    }

    private void reportTerminal() {
        Header header = game.header();
        String least =
                cells(Math.min(header.width(), Header.DEFAULT_WIDTH), Math.min(header.height(), Header.DEFAULT_HEIGHT));
        String whole = cells(header.width(), header.height());
        if (least.equals(whole)) {
            report.pass("terminal", "It needs " + least + " cells");
        } else {
            report.note(
                    "terminal", "It needs " + least + " cells, but is shrunk, and its text crowded, below " + whole);
        }
    }

    private static String cells(int width, int height) {
        return (width + Text.CELL_WIDTH - 1) / Text.CELL_WIDTH + "x"
                + (height + Text.CELL_HEIGHT - 1) / Text.CELL_HEIGHT;
    }
}
