package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Home;
import arcade.runtime.process.GameMain;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.spi.SelectorProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** The command that starts a game's JVM. */
record JvmCommand(Home home, int heapMegabytes) {
    private static final List<String> SHARED_OPTIONS = sharedOptions();

    List<String> words(OptionalInt debugPort, boolean confined, Path socket) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(SHARED_OPTIONS);
        if (debugPort.orElse(0) > 0) {
            command.add("-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:"
                    + debugPort.getAsInt());
        }
        command.addAll(List.of(
                "-XX:+UseSerialGC",
                "-Xrs",
                "-Xms8m",
                "-Xmx" + heapMegabytes + "m",
                // An array must fit in one generation, so the young one may not reserve half of the heap.
                "-XX:MaxNewSize=" + heapMegabytes / 8 + "m",
                // Without these, a game that is stuck in a counted loop could not say where.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                "-XX:-CreateCoredumpOnCrash",
                // A confined JVM could not write its report of a crash to a file.
                "-XX:+ErrorFileToStderr",
                // Or the JVM would open every JAR on the class path in search of another.
                "-D" + SelectorProvider.class.getName() + "="
                        + SelectorProvider.provider().getClass().getName(),
                "-Dfile.encoding=UTF-8",
                "-Duser.timezone=UTC",
                "-Djava.awt.headless=true",
                "--enable-native-access=ALL-UNNAMED"));
        if (!confined) {
            command.add("-Darcade.natives=" + home.natives("stb"));
        }
        classArchive().ifPresent(archive -> command.add("-XX:SharedArchiveFile=" + archive));
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath()), GameMain.class.getName()));
        command.addAll(List.of(Integer.toString(heapMegabytes), socket.toString()));
        return command;
    }

    /** The paths are absolute, because a confined game has another working folder. */
    static List<String> classPath() {
        List<String> entries = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                entries.add(new File(entry).getAbsolutePath());
            }
        }
        return entries;
    }

    static Optional<Path> classArchive() {
        String archive = System.getProperty("arcade.classArchive");
        return archive == null ? Optional.empty() : Optional.of(Path.of(archive).toAbsolutePath());
    }

    private static List<String> sharedOptions() {
        try (InputStream file = Objects.requireNonNull(JvmCommand.class.getResourceAsStream("jvm.options"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("-"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
