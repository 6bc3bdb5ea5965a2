package arcade.core.author.check;

import arcade.api.Header;
import arcade.api.Text;
import arcade.core.catalog.HeaderReader;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.GameLauncher;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.core.run.Timeline;
import arcade.core.screens.Words;
import arcade.runtime.step.InputLog;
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
import java.util.stream.IntStream;

/** Plays a game with random input, in real game processes, and says what came of it. */
final class GameCheck {
    private static final int TRACED_STEPS = 60 * Ticks.PER_SECOND;
    private static final int STEPS_A_RUN = 120 * Ticks.PER_SECOND;
    private static final int RANDOM_STEPS = 600 * Ticks.PER_SECOND;
    private static final int MAX_RUNS = 100;

    /** How long random play, and the demo, may go on. A slow game gets fewer steps. */
    private static final long STAGE_NANOS = 5_000_000_000L;

    private static final long FRAME_NANOS = 1_000_000_000 / Ticks.PER_SECOND;
    private static final int SLOW_PERCENT_ALLOWED = 2;

    private final InstalledPlugin game;
    private final GameLauncher launcher;
    private final Report report;

    /** The first runs in each of two JVMs. A run's seed is its number, from 1. */
    private final List<Trace> first = new ArrayList<>();

    private final List<Trace> second = new ArrayList<>();
    private long deadline;

    GameCheck(InstalledPlugin game, GameLauncher launcher, Report report) {
        this.game = game;
        this.launcher = launcher;
        this.report = report;
    }

    /** Runs every check, given what is already known to be wrong with the assets. */
    void run(Set<String> assetFaults) {
        Set<String> faults = new LinkedHashSet<>(assetFaults);
        try (Timeline run = Timeline.shown(launcher::open, game)) {
            if (survivesRandomInput(run) && survivesDemo(run)) {
                if (isRepeatable()) {
                    checkRestart(run, first.get(0));
                    checkSnapshots();
                } else {
                    report.note("restart", "Not checked, as no two runs are alike");
                }
                checkStepTime();
            } else {
                report.note("replay", "Replays, restart and step time are checked once that is mended");
            }
            faults.addAll(run.takeProblems());
        }
        faults.forEach(fault -> report.fail("assets", fault));
        if (faults.isEmpty()) {
            report.pass("assets", "None is missing or broken");
        }
        reportTerminal();
    }

    private void begin(Timeline run, int seed) {
        run.begin(RunStart.fresh(seed), input(seed));
    }

    private InputLog input(int seed) {
        return RandomInput.of(game.header(), seed, STEPS_A_RUN);
    }

    private Trace repeat(Timeline run, int seed) {
        begin(run, seed);
        return Trace.of(run, first.get(seed - 1).steps(), () -> true);
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }

    /** Plays run after run. The first minute is traced, and the rest goes in batches, which is quicker. */
    private boolean survivesRandomInput(Timeline run) {
        run.await(0);
        deadline = System.nanoTime() + STAGE_NANOS;
        long steps = 0;
        int seed = 0;
        do {
            begin(run, ++seed);
            if (steps < TRACED_STEPS) {
                first.add(Trace.of(run, (int) (TRACED_STEPS - steps), this::hasTime));
            } else {
                playUntil(run, STEPS_A_RUN);
            }
            steps += run.status().steps();
        } while (run.fault() == null && steps < RANDOM_STEPS && seed < MAX_RUNS && hasTime());
        GameFault fault = run.fault();
        if (fault == null) {
            report.pass(
                    "input",
                    "No fault in " + Words.number(steps) + " frames of random input, over " + seed
                            + (seed == 1 ? " run" : " runs"));
            return true;
        }
        fail("input", seed == 1 ? "It" : "In run " + seed + " it", run, fault);
        if (run.hasBegun()) {
            report.detail("To see it in a test: GameTester.of(plugin, " + seed + ").playRandomly(" + seed + ", "
                    + run.target() + ")");
        }
        return false;
    }

    private void playUntil(Timeline run, long steps) {
        do {
            run.await(Math.min(steps, run.status().steps() + Ticks.PER_SECOND));
        } while (run.fault() == null && !run.status().over() && run.status().steps() < steps && hasTime());
    }

    private boolean survivesDemo(Timeline run) {
        if (game.header().demo().isEmpty()) {
            return true;
        }
        try {
            run.begin(RunStart.fresh(game.header().demoSeed()), Demo.input(game));
        } catch (IOException | IllegalArgumentException e) {
            report.fail("demo", "The header's demo cannot be used: " + e.getMessage());
            return true;
        }
        deadline = System.nanoTime() + STAGE_NANOS;
        playUntil(run, TRACED_STEPS);
        GameFault fault = run.fault();
        if (fault != null) {
            fail("demo", "In its demo it", run, fault);
        } else {
            report.pass("demo", "It scores " + Words.number(run.status().score()));
        }
        return fault == null;
    }

    private void fail(String topic, String subject, Timeline run, GameFault fault) {
        report.fail(topic, subject + " " + fault.getMessage() + ", " + run.whenItFailed());
        report.detail(fault.report().trace());
    }

    private boolean isRepeatable() {
        GameChannel process = launcher.open();
        // Work that the first JVM did not do gives objects other identity hashes, as another machine would.
        HeaderReader.inspect(process, game.copy());
        try (Timeline run = Timeline.shown(() -> process, game)) {
            for (Trace expected : first) {
                Trace again = repeat(run, second.size() + 1);
                second.add(again);
                OptionalInt difference = expected.firstDifference(again);
                GameFault fault = run.fault();
                if (fault != null) {
                    fail("replay", "In a second JVM it", run, fault);
                    return false;
                } else if (difference.isPresent()) {
                    report.fail(
                            "replay",
                            "Two fresh JVMs with the same seed and input differ at frame " + difference.getAsInt()
                                    + " of run " + second.size());
                    report.detail(
                            "Look for a clock, Math.random() or new Random(), a thread, or a loop over Set.of(),\n"
                                    + "Map.of() or a HashSet of objects. Take all chance from the context's random().");
                    return false;
                }
            }
        }
        int steps = first.stream().mapToInt(Trace::steps).sum();
        report.pass("replay", "Two fresh JVMs agree on each of " + Words.number(steps) + " frames");
        return true;
    }

    private void checkRestart(Timeline used, Trace fresh) {
        OptionalInt difference = fresh.firstDifference(repeat(used, 1));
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

    private void checkSnapshots() {
        try (Timeline run = Timeline.seekable(launcher::open, game, any -> true)) {
            run.await(0);
            deadline = System.nanoTime() + STAGE_NANOS;
            SnapshotCheck check = new SnapshotCheck(run, this::hasTime);
            for (int seed = 1; seed <= first.size(); seed++) {
                check.play(RunStart.fresh(seed), input(seed), first.get(seed - 1));
            }
            check.report(report);
        }
    }

    private void checkStepTime() {
        long[] nanos = IntStream.range(0, second.size())
                .boxed()
                .flatMapToLong(run -> first.get(run).bestTimes(second.get(run)))
                // The first step also loads the game's classes.
                .skip(1)
                .sorted()
                .toArray();
        if (nanos.length == 0) {
            report.note("step time", "Not measured, as the game had only one step");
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
