package arcade.bench.cabinet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A process together with all that it has started. */
final class Program implements AutoCloseable {
    final double started = Clock.now();
    final Process process;

    Program(ProcessBuilder command) throws IOException {
        process = command.start();
    }

    private List<ProcessHandle> family() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
    }

    /** Returns the proportional set size, which shares each page out among the processes that use it. */
    double mebibytes() throws IOException {
        double kibibytes = 0;
        for (ProcessHandle member : family()) {
            for (String line : Files.readAllLines(Path.of("/proc/" + member.pid() + "/smaps_rollup"))) {
                kibibytes += line.startsWith("Pss:") ? Long.parseLong(line.replaceAll("\\D", "")) : 0;
            }
        }
        return kibibytes / 1024;
    }

    /** Waits this long, and returns the percentage of one core that was used meanwhile. */
    double load(double millis) {
        List<ProcessHandle> family = family();
        double before = cpuMillis(family);
        Clock.pass(millis);
        return 100 * (cpuMillis(family) - before) / millis;
    }

    private static double cpuMillis(List<ProcessHandle> family) {
        return family.stream()
                .map(member -> member.info().totalCpuDuration().orElseThrow())
                .mapToLong(Duration::toMillis)
                .sum();
    }

    /** Returns the time from its start to its first picture, after leaving it a moment to finish starting. */
    double awaitPicture(Screen screen) {
        double shown = screen.awaitPicture();
        Clock.pass(300);
        return shown - started;
    }

    /** Waits for it to succeed, and returns how long it ran. */
    double finish() {
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            throw new IllegalStateException("a command ended with status " + status);
        }
        return Clock.now() - started;
    }

    /** Asks it to end, so that it saves its caches, and then ends whatever it left. */
    @Override
    public void close() {
        List<ProcessHandle> family = family();
        process.destroy();
        process.onExit().join();
        family.forEach(ProcessHandle::destroyForcibly);
    }
}
