package arcade.bench.cabinet;

import arcade.core.host.Host;
import arcade.core.run.Timeline;
import arcade.runtime.render.Frames;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A game with very many drawables, and one with very many objects in its snapshots. */
final class LargeScene {
    private LargeScene() {}

    static void measure(Rig rig) throws IOException {
        Player player = rig.player();
        Path source = rig.newFolder().resolve("Crowd.java");
        try (InputStream in = Objects.requireNonNull(LargeScene.class.getResourceAsStream("Crowd.txt"))) {
            Files.copy(in, source);
        }
        player.start("build", source).finish();
        Path figures = source.resolveSibling("figures");
        ProcessBuilder command = player.unpaced("crowd").redirectOutput(figures.toFile());
        Collections.replaceAll(command.command(), Unpaced.class.getName(), Driver.class.getName());
        new Program(command).finish();
        for (String line : Files.readAllLines(figures)) {
            String[] figure = line.split("\t", -1);
            rig.report.note(figure[0], figure[1], Double.parseDouble(figure[2]));
        }
    }

    /** Stands in for the cabinet, in a JVM with its options. It prints a line for each figure: name, unit and value. */
    static final class Driver {
        private static final double WARM_UP = 3000;
        private static final double MEASURED = 3000;
        private static final int STEPS = 3600;
        private static final int SEEKS = 9;

        private Driver() {}

        /** Takes the game's id. */
        public static void main(String[] arguments) throws IOException {
            try (Host host = Host.open(List.of())) {
                for (int drawables : new int[] {2_000, 80_000}) {
                    try (Timeline run = begin(host, arguments[0], drawables, drawables)) {
                        drawables(run, drawables);
                    }
                }
                for (int objects : new int[] {10_000, 100_000}) {
                    try (Timeline run = begin(host, arguments[0], objects, 50)) {
                        snapshots(run, objects);
                    }
                }
            }
        }

        private static Timeline begin(Host host, String game, int things, int drawn) {
            Timeline run =
                    host.load(Objects.requireNonNull(host.catalog().complete().game(game)));
            Map<String, String> sizes = Map.of("things", Integer.toString(things), "drawn", Integer.toString(drawn));
            run.begin(new RunStart(1, OptionalLong.empty(), sizes), new InputLog());
            seek(run, 1);
            return run;
        }

        private static void drawables(Timeline run, int count) {
            Frames frames = new Frames();
            paint(run, frames, WARM_UP);
            double before = cpuNanos();
            double start = Clock.now();
            int painted = paint(run, frames, MEASURED);
            print("A frame of %,d drawables, stepped and painted", count, "ms", (Clock.now() - start) / painted);
            print("CPU for each of %,d drawables", count, "ns", (cpuNanos() - before) / painted / count);
        }

        private static int paint(Timeline run, Frames frames, double millis) {
            int painted = 0;
            for (double end = Clock.now() + millis; Clock.now() < end; painted++) {
                seek(run, run.target() + 1);
                frames.next(run.scene(), List.of(), false).pixels();
            }
            return painted;
        }

        /** Counts this process and the game's. */
        private static double cpuNanos() {
            ProcessHandle self = ProcessHandle.current();
            return Stream.concat(Stream.of(self), self.descendants())
                    .flatMap(process -> process.info().totalCpuDuration().stream())
                    .mapToDouble(time -> time.toNanos())
                    .sum();
        }

        private static void snapshots(Timeline run, int count) {
            double[] steps = new double[STEPS];
            Arrays.setAll(steps, i -> seek(run, run.target() + 1));
            print("A step of %,d objects, median", count, "ms", median(steps));
            print("The longest step in a minute of %,d objects", count, "ms", steps[STEPS - 1]);
            print(
                    "Steps over 8 ms in that minute of %,d objects",
                    count, "steps", (double)
                            Arrays.stream(steps).filter(millis -> millis > 8).count());
            // Going back from the furthest step saves that step first. Going back again only restores.
            double[] first = new double[SEEKS];
            double[] again = new double[SEEKS];
            for (int i = 0; i < SEEKS; i++) {
                first[i] = seek(run, 1);
                seek(run, 2);
                again[i] = seek(run, 1);
                seek(run, run.end().steps() + 1);
            }
            if (!run.hasSnapshots()) {
                throw new IllegalStateException("it has no snapshots: " + run.snapshotFailure());
            }
            print("Taking a snapshot of %,d objects", count, "ms", median(first) - median(again));
            print("Restoring %,d objects, and one step", count, "ms", median(again));
        }

        /** Returns how long it took. */
        private static double seek(Timeline run, long step) {
            double start = Clock.now();
            if (run.await(step) != Timeline.State.READY) {
                throw new IllegalStateException("the game stopped", run.fault());
            }
            return Clock.now() - start;
        }

        /** Leaves the values sorted. */
        private static double median(double[] values) {
            Arrays.sort(values);
            return values[values.length / 2];
        }

        private static void print(String name, int count, String unit, double value) {
            System.out.println(String.format(Locale.ROOT, name, count) + "\t" + unit + "\t" + value);
        }
    }
}
