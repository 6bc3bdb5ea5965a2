package arcade.bench.cabinet;

import arcade.bench.Samples;
import arcade.bench.scenes.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/** The maze played at 60 Hz, in the cabinet and in libGDX. */
final class Playing {
    private static final double FRAME = 1000.0 / 60;
    private static final int ROUNDS = 3;
    private static final int PRESSES = 300;
    private static final int INTERVALS = 600;

    private interface Measure<T> {
        T of(Program playing) throws IOException;
    }

    private record Cost(double mebibytes, double load) {}

    private final Rig rig;
    private final Screen screen;
    private final World maze = World.named(World.MAZE);

    Playing(Rig rig) {
        this.rig = rig;
        screen = rig.screen;
    }

    private <T> T ours(Measure<T> measure) throws IOException {
        return play(rig.scenePlayer().arcade("play", World.MAZE), measure);
    }

    private <T> T theirs(Measure<T> measure) throws IOException {
        return play(rig.peers.pacedGdx(), measure);
    }

    private <T> T play(ProcessBuilder command, Measure<T> measure) throws IOException {
        try (Program program = new Program(command)) {
            screen.awaitScene(maze);
            return measure.of(program);
        } finally {
            screen.awaitBlank();
        }
    }

    void memoryAndCpu() throws IOException {
        Measure<Cost> cost = playing -> {
            Clock.pass(1000);
            // Only a run with input is saved every second.
            screen.tap("Up");
            Clock.pass(4000);
            double load = playing.load(8000);
            return new Cost(playing.mebibytes(), load);
        };
        List<Cost> ours = new ArrayList<>();
        List<Cost> theirs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ours.add(ours(cost));
            theirs.add(theirs(cost));
        }
        rig.report.cost(
                "Memory (PSS), playing",
                "MiB",
                median(ours, Cost::mebibytes),
                "libGDX",
                median(theirs, Cost::mebibytes),
                1);
        rig.report.cost(
                "CPU, playing at 60 Hz",
                "% of a core",
                median(ours, Cost::load),
                "libGDX",
                median(theirs, Cost::load),
                10);
    }

    private static double median(List<Cost> costs, ToDoubleFunction<Cost> figure) {
        Samples samples = new Samples();
        costs.stream().mapToDouble(figure).forEach(samples::add);
        return samples.median();
    }

    void paused() throws IOException {
        Measure<Double> load = playing -> {
            Clock.pass(1000);
            screen.tap("Escape");
            Clock.when("the pause menu", () -> isStill(200));
            Clock.pass(2000);
            return playing.load(5000);
        };
        Samples loads = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            loads.add(ours(load));
        }
        rig.report.atMost("CPU, paused", "% of a core", loads.median(), 2);
    }

    private boolean isStill(double millis) {
        int shown = screen.beacon(maze, 1);
        Clock.pass(millis);
        return screen.beacon(maze, 1) == shown;
    }

    void latency() throws IOException {
        Measure<Double> latency = playing -> {
            Random random = new Random(1);
            Samples delays = new Samples();
            Clock.pass(1000);
            for (int i = 0; i < PRESSES; i++) {
                Clock.pass(FRAME * random.nextDouble());
                int before = screen.beacon(maze, 0);
                double pressed = screen.key("space", true);
                delays.add(Clock.when("the press to show", () -> screen.beacon(maze, 0) != before) - pressed);
                screen.key("space", false);
                Drawing.nextFrame(screen, maze);
            }
            return delays.percentile(99);
        };
        rig.report.atMost("Key press to presented frame, p99", "ms", ours(latency), FRAME + 4);
        rig.report.note("The same in libGDX", "ms", theirs(latency));
    }

    void pacing() throws IOException {
        Measure<Double> error = playing -> unevenness(() -> Drawing.nextFrame(screen, maze));
        Samples ours = new Samples();
        Samples theirs = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            ours.add(ours(error));
            theirs.add(theirs(error));
        }
        rig.report.atMost("Frame interval's distance from 1/60 s, p99 of a game's first 10 s", "ms", ours.median(), 2);
        rig.report.note("The same in libGDX", "ms", theirs.median());
        rig.report.note("The same for a thread that only sleeps", "ms", unevenness(Playing::nextTick));
    }

    private static double unevenness(DoubleSupplier nextFrame) {
        Samples errors = new Samples();
        double last = nextFrame.getAsDouble();
        for (int i = 0; i < INTERVALS; i++) {
            double now = nextFrame.getAsDouble();
            errors.add(Math.abs(now - last - FRAME));
            last = now;
        }
        return errors.percentile(99);
    }

    private static double nextTick() {
        Clock.pass(FRAME - Clock.now() % FRAME);
        return Clock.now();
    }
}
