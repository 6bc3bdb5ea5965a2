package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Home;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.spi.SelectorProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/** The command that starts a game's JVM. Its socket's address is still to be added. */
record JvmCommand(Home home, int heapMegabytes) {
    private static final List<String> SHARED_OPTIONS = sharedOptions();

    List<String> words(OptionalInt debugPort) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(SHARED_OPTIONS);
        debugPort.ifPresent(port ->
                command.add("-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:" + port));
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
                "-XX:ErrorFile="
                        + home.logFile()
                                .resolveSibling("game-crash.log")
                                .toString()
                                .replace("%", "%%"),
                // Or the JVM would open every JAR on the class path in search of another.
                "-D" + SelectorProvider.class.getName() + "="
                        + SelectorProvider.provider().getClass().getName(),
                "-Dfile.encoding=UTF-8",
                "-Duser.timezone=UTC",
                "-Djava.awt.headless=true",
                "-Darcade.natives=" + home.natives("stb"),
                "--enable-native-access=ALL-UNNAMED"));
        String archive = System.getProperty("arcade.classArchive");
        if (archive != null) {
            command.add("-XX:SharedArchiveFile=" + archive);
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "arcade.runtime.process.GameMain"));
        command.add(Integer.toString(heapMegabytes));
        return command;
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
