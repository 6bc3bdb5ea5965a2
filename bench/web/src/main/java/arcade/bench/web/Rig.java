package arcade.bench.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.bench.web.chromium.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The built cabinet and its games, and running programs. */
final class Rig {
    static final Path WORK = Path.of("bench/target/web").toAbsolutePath();

    private Rig() {}

    /** Returns the JARs of the modules in a folder, such as {@code games}. */
    static List<Path> jarsIn(String folder) throws IOException {
        try (Stream<Path> modules = Files.list(Path.of(folder))) {
            return modules.map(module -> module.resolve("target/plugin/" + module.getFileName() + ".jar"))
                    .filter(Files::exists)
                    .sorted()
                    .toList();
        }
    }

    static String nameOf(Path jar) {
        return String.valueOf(jar.getFileName()).replace(".jar", "");
    }

    static ProcessBuilder arcade(Object... arguments) {
        return command(Stream.concat(Stream.of("dist/target/arcade/bin/arcade"), Stream.of(arguments))
                .toArray());
    }

    /** Prepares a program that has no desktop, and prints all on one stream. */
    static ProcessBuilder command(Object... words) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(words).map(Object::toString).toList());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return builder.redirectErrorStream(true);
    }

    /** Returns what a program prints, which must succeed. */
    static String run(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(builder.command() + " failed: " + printed);
        }
        return printed;
    }

    /** Waits for a process to print something. It is stopped if that takes minutes. */
    static MatchResult await(Process process, String regex) throws IOException {
        CompletableFuture<Void> timeout =
                CompletableFuture.runAsync(process::destroy, CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES));
        try {
            return process.inputReader(UTF_8)
                    .lines()
                    .flatMap(line -> Pattern.compile(regex).matcher(line).results())
                    .findFirst()
                    .orElseThrow(() -> new IOException("It ended without printing " + regex));
        } finally {
            timeout.cancel(false);
        }
    }

    /** Waits for a script to be true in a page, for a minute at most. */
    static void await(Tab tab, String condition) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!tab.evaluate(condition).asBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new IOException("The page did not come to " + condition);
            }
            Thread.sleep(50);
        }
    }

    static void stop(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroy();
        process.onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
