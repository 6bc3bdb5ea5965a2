package arcade.bench.kit;

import arcade.bench.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link Frames} for the kit and its peers, and prints each ratio beside its target. */
public final class Main {
    private static final List<String> PARTS = List.of("collisions", "objects");

    private final Report report = new Report();
    private final boolean quick;

    /** The median time of a frame, and the bytes that it allocates. */
    private record Cost(String engine, double nanos, double bytes) {
        Cost orFaster(Cost other) {
            return nanos <= other.nanos ? this : other;
        }
    }

    private Main(boolean quick) {
        this.quick = quick;
    }

    public static void main(String[] args) throws RunnerException {
        List<String> parts = new ArrayList<>(List.of(args));
        boolean quick = parts.remove("--quick");
        if (!PARTS.containsAll(parts)) {
            System.err.println("usage: bench/run kit [collisions|objects] [--quick]");
            System.exit(2);
        }
        Main main = new Main(quick);
        if (parts.isEmpty() || parts.contains("collisions")) {
            main.collisions("even-100", "100 movers", 10);
            main.collisions("even-1000", "1,000 movers", 20);
            main.collisions("even-10000", "10,000 movers", 20);
            main.collisions("mixed-1000", "1,000 movers of mixed sizes", 10);
            main.collisions("crowded-1000", "1,000 movers in a crowd", 10);
        }
        if (parts.isEmpty() || parts.contains("objects")) {
            main.objects(100, "100");
            main.objects(10_000, "10,000");
            main.objects(100_000, "100,000");
        }
        main.report.exit();
    }

    private void collisions(String scene, String label, double target) throws RunnerException {
        Cost kit = measure("kit", scene, 3);
        Cost peer = measure("dyn4j", scene, 6).orFaster(measure("JBox2D", scene, 4));
        report.cost("Collisions, " + label, "µs a frame", kit.nanos / 1000, peer.engine, peer.nanos / 1000, target);
        // The smallest object takes 16 bytes. What is left below that is JMH's own, spread over the frames, of which a
        // quick run has too few to tell.
        if (!quick) {
            report.atMost("Allocation, " + label, "bytes a frame", kit.bytes, 15);
        }
    }

    private void objects(int count, String label) throws RunnerException {
        String workload = Integer.toString(count);
        Cost artemis = measure("artemis-odb", workload, 3);
        Cost peer = artemis.orFaster(measure("Dominion", workload, 3));
        compareEach("Bulk pool, " + label, count, measure("particles", workload, 3), peer, 2);
        compareEach("Actors, " + label, count, measure("actors", workload, 3), artemis, 1);
    }

    private void compareEach(String label, int count, Cost ours, Cost peer, double target) {
        report.cost(label, "ns each a frame", ours.nanos / count, peer.engine, peer.nanos / count, target);
    }

    private Cost measure(String engine, String workload, int warmUpSeconds) throws RunnerException {
        TimeValue second = TimeValue.milliseconds(quick ? 200 : 1000);
        RunResult run = new Runner(new OptionsBuilder()
                        .include(Frames.class.getName())
                        .param("engine", engine)
                        .param("workload", workload)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .jvmArgs("-XX:+UseSerialGC", "-Xmx512m", "-Ddominion.show-banner=false")
                        .warmupIterations(warmUpSeconds)
                        .warmupTime(second)
                        .measurementIterations(3)
                        .measurementTime(second)
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        Result<?> bytes = Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"));
        return new Cost(engine, median(run.getPrimaryResult()), median(bytes));
    }

    private static double median(Result<?> result) {
        return result.getStatistics().getPercentile(50);
    }
}
