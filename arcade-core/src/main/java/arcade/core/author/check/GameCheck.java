package arcade.core.author.check;

import arcade.api.Header;
import arcade.core.catalog.HeaderReader;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.GameLauncher;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.core.run.Timeline;
import arcade.core.screens.Words;
import arcade.runtime.step.ModeChoice;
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
import java.util.stream.Stream;

/** Plays a game with random input, in real game processes, and says what came of it. */
final class GameCheck {
    private static final int TIMED_STEPS = 60 * Ticks.PER_SECOND;
    private static final int STEPS_A_RUN = 120 * Ticks.PER_SECOND;
    private static final int RANDOM_STEPS = 600 * Ticks.PER_SECOND;
    private static final int MAX_RUNS = 100;

    /** How much processor time the steps of random play, and of the demo, may take. A slow game gets fewer. */
    private static final long STAGE_NANOS = 8_000_000_000L;

    private static final long FRAME_NANOS = 1_000_000_000 / Ticks.PER_SECOND;
    private static final int SLOW_PERCENT_ALLOWED = 2;

    private final InstalledPlugin game;
    private final GameLauncher launcher;
    private final Report report;

    /** The runs in each of two JVMs. */
    private final List<Trace> first = new ArrayList<>();

    private final List<Trace> second = new ArrayList<>();

    GameCheck(InstalledPlugin game, GameLauncher launcher, Report report) {
        this.game = game;
        this.launcher = launcher;
        this.report = report;
    }

    /** Runs every check, given what is already known to be wrong with the assets. */
    void run(Set<String> assetFaults) {
        Set<String> faults = new LinkedHashSet<>(assetFaults);
        try (Timeline run = timedIn(launcher.open())) {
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
        TerminalCheck.report(
                game.header(),
                first.stream().mapToInt(Trace::smallestText).min().orElseThrow(),
                report);
    }

    /** Loads the game. Its steps are timed by the processor, so that other programs do not change the verdict. */
    private Timeline timedIn(GameChannel process) {
        Timeline run = Timeline.shown(() -> process, game);
        run.await(0);
        run.useCpuClock();
        return run;
    }

    private boolean survivesRandomInput(Timeline run) {
        List<ModeChoice> choices = leastAndMostPlayers(game.header());
        for (ModeChoice choice : choices) {
            playRandomly(run, choice, choices.size());
            GameFault fault = run.fault();
            if (fault != null) {
                Trial last = first.get(first.size() - 1).trial;
                fail(
                        "input",
                        first.size() == 1 && choices.size() == 1 ? "It" : "In " + last.name() + " it",
                        run,
                        fault);
                if (run.hasBegun()) {
                    report.detail("To see it in a test: " + testCode(last.start(), run.target()));
                }
                return false;
            }
        }
        int modes = game.header().modes().size();
        report.pass(
                "input",
                "No fault in " + Words.number(steps()) + " frames of random input, over " + first.size()
                        + (first.size() == 1 ? " run" : " runs")
                        + (modes > 1 ? " of " + modes + " modes" : ""));
        return true;
    }

    private static List<ModeChoice> leastAndMostPlayers(Header game) {
        return game.modes().isEmpty()
                ? List.of(ModeChoice.NONE)
                : game.modes().stream()
                        .flatMap(mode -> Stream.of(
                                new ModeChoice(mode.id(), mode.minPlayers()),
                                new ModeChoice(mode.id(), mode.maxPlayers())))
                        .distinct()
                        .toList();
    }

    /** Plays run after run, for one of so many equal shares of the limits. A run's seed is its number, from 1. */
    private void playRandomly(Timeline run, ModeChoice choice, int shares) {
        int runsLeft = MAX_RUNS / shares;
        int steps = 0;
        long nanosLeft = STAGE_NANOS / shares;
        do {
            int seed = first.size() + 1;
            Trial trial = new Trial(
                    "run " + seed
                            + (choice.mode().isEmpty() ? "" : " (" + choice.mode() + " for " + choice.players() + ")"),
                    RunStart.fresh(seed).with(choice),
                    RandomInput.of(game.header(), choice, seed, STEPS_A_RUN));
            Trace trace = Trace.of(run, trial, STEPS_A_RUN, TIMED_STEPS / shares - steps, nanosLeft);
            first.add(trace);
            runsLeft--;
            steps += trace.steps();
            nanosLeft -= trace.nanos();
        } while (run.fault() == null && steps < RANDOM_STEPS / shares && runsLeft > 0 && nanosLeft > 0);
    }

    private static String testCode(RunStart start, long steps) {
        ModeChoice choice = start.choice();
        String begun = choice.mode().isEmpty()
                ? "of(plugin, " + start.seed() + ")"
                : "of(plugin).restart(" + start.seed() + ", \"" + choice.mode() + "\", " + choice.players() + ")";
        return "GameTester." + begun + ".playRandomly(" + start.seed() + ", " + steps + ")";
    }

    private int steps() {
        return first.stream().mapToInt(Trace::steps).sum();
    }

    private boolean survivesDemo(Timeline run) {
        if (game.header().demo().isEmpty()) {
            return true;
        }
        Trial demo;
        try {
            demo = new Trial("the demo", RunStart.fresh(game.header().demoSeed()), Demo.input(game));
        } catch (IOException | IllegalArgumentException e) {
            report.fail("demo", "The header's demo cannot be used: " + e.getMessage());
            return true;
        }
        first.add(Trace.of(run, demo, STEPS_A_RUN, 0, STAGE_NANOS));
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
        try (Timeline run = timedIn(process)) {
            for (Trace expected : first) {
                Trace again = expected.repeatIn(run);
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
                                    + " of " + expected.trial.name());
                    report.detail(
                            "Look for a clock, Math.random() or new Random(), a thread, or a loop over Set.of(),\n"
                                    + "Map.of() or a HashSet of objects. Take all chance from the context's random().");
                    return false;
                }
            }
        }
        report.pass("replay", "Two fresh JVMs agree on each of " + Words.number(steps()) + " frames");
        return true;
    }

    private void checkRestart(Timeline used, Trace fresh) {
        OptionalInt difference = fresh.firstDifference(fresh.repeatIn(used));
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
            SnapshotCheck check = new SnapshotCheck(run);
            first.stream().filter(trace -> trace.timedSteps() > 0).forEach(check::play);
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
}
