package arcade.bench.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.bench.Report;
import arcade.bench.soak.fuzz.ReplayTarget;
import arcade.bench.soak.fuzz.SocketTarget;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs Jazzer on each target. Corpora, logs and finds stay under {@code bench/soak/target/fuzz}. */
final class Fuzzing {
    private static final Path FOLDER = Path.of("bench/soak/target/fuzz");

    private Fuzzing() {}

    static void measure(Report report, int seconds) throws IOException {
        fuzz(report, SocketTarget.class, SocketTarget.seeds(), seconds);
        fuzz(report, ReplayTarget.class, ReplayTarget.seeds(), seconds);
        fuzz(report, KeysTarget.class, KeysTarget.seeds(), seconds);
    }

    private static void fuzz(Report report, Class<?> target, List<byte[]> seeds, int seconds) throws IOException {
        String name = target.getSimpleName();
        Path corpus = Files.createDirectories(FOLDER.resolve(name));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed" + i), seeds.get(i));
        }
        File log = FOLDER.resolve(name + ".log").toFile();
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + target.getName(),
                        "--instrumentation_includes=arcade.**",
                        // Tracing every comparison of every pixel would leave time for few inputs.
                        "--trace=none",
                        "--reproducer_path=" + FOLDER,
                        "-artifact_prefix=" + corpus + "-",
                        "-max_total_time=" + seconds,
                        "-timeout=20",
                        "-print_final_stats=1",
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log)
                .start();
        int status = jazzer.onExit().join().exitValue();
        Matcher executions = Pattern.compile("number_of_executed_units: (\\d+)")
                .matcher(new String(Files.readAllBytes(log.toPath()), UTF_8));
        report.atLeast(name + ": executions", "", executions.find() ? Double.parseDouble(executions.group(1)) : 0, 1);
        report.atMost(name + ": finds, as told in " + log, "", status == 0 ? 0 : 1, 0);
    }
}
