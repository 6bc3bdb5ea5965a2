package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Home;
import arcade.runtime.process.GameMain;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.spi.SelectorProvider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The command that starts a game's JVM. */
record JvmCommand(Home home, int heapMegabytes) {
    List<String> words(OptionalInt debugPort, boolean confined, Path socket) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(java());
        command.addAll(sharedOptions());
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
                // Or the JVM would open every JAR on the class path in search of another.
                "-D" + SelectorProvider.class.getName() + "="
                        + SelectorProvider.provider().getClass().getName()));
        command.addAll(forAnyChild(home, confined));
        classArchive().ifPresent(archive -> command.add("-XX:SharedArchiveFile=" + archive));
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath()), GameMain.class.getName()));
        command.addAll(List.of(Integer.toString(heapMegabytes), socket.toString()));
        return command;
    }

    /** Returns the command for a program that works hard for some seconds, with a folder of further JARs. */
    static List<String> forTool(Home home, boolean confined, Path libraries, String mainClass, Path argument)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(java()));
        command.addAll(
                List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xms400m", "-Xmn200m", "-Xmx2g", "-Xss16m"));
        command.addAll(List.of("-XX:-UsePerfData", "-Dsun.misc.unsafe.memory.access=allow"));
        command.addAll(forAnyChild(home, confined));
        List<String> classPath = new ArrayList<>(classPath());
        // A confined JVM could not list the folder.
        try (Stream<Path> jars = Files.list(libraries)) {
            jars.sorted().forEach(jar -> classPath.add(jar.toString()));
        }
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), mainClass, argument.toString()));
        return command;
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    private static List<String> forAnyChild(Home home, boolean confined) throws IOException {
        List<String> options = new ArrayList<>(List.of(
                "-XX:-CreateCoredumpOnCrash",
                // A confined JVM could not write its report of a crash to a file.
                "-XX:+ErrorFileToStderr",
                "-Dfile.encoding=UTF-8",
                "-Duser.timezone=UTC",
                "-Djava.awt.headless=true",
                "--enable-native-access=ALL-UNNAMED"));
        if (!confined) {
            options.add("-Darcade.natives=" + home.natives("stb"));
        }
        return options;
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
