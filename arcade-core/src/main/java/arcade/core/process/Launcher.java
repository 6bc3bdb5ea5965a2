package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.home.Home;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.spi.SelectorProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * Starts game processes.
 *
 * @param heapMegabytes a game's heap
 * @param output where a game's printed lines and the reports about its resources go
 */
public record Launcher(Home home, int heapMegabytes, Consumer<String> output) {

    /** Returns a launcher whose games print to the log. */
    public static Launcher logging(Home home, int heapMegabytes) {
        return new Launcher(
                home, heapMegabytes, line -> LoggerFactory.getLogger("game").info("{}", line));
    }

    public Launcher withOutput(Consumer<String> other) {
        return new Launcher(home, heapMegabytes, other);
    }

    /** Starts a process, without waiting for it. */
    public GameProcess launch() throws IOException {
        return new GameProcess(command(List.of()), output, true);
    }

    /** Starts a process that a debugger on this machine can attach to, and that may therefore take any time. */
    public GameProcess launchForDebugger(int port) throws IOException {
        String agent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:" + port;
        return new GameProcess(command(List.of(agent)), output, false);
    }

    private List<String> command(List<String> options) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(sharedOptions());
        command.addAll(options);
        command.addAll(List.of(
                "-XX:+UseSerialGC",
                "-Xrs",
                "-Xms8m",
                "-Xmx" + heapMegabytes + "m",
                // An array must fit in one generation, so the young one may not reserve half of the heap.
                "-XX:MaxNewSize=" + heapMegabytes / 8 + "m",
                // A game's own code is not written to run well without a profile of its calls.
                "-XX:+C1ProfileCalls",
                "-XX:+C1ProfileVirtualCalls",
                // Without these, a game that is stuck in a counted loop could not say where.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + home.logFile().resolveSibling("game-crash.log"),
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

    private static List<String> sharedOptions() throws IOException {
        try (InputStream file = Objects.requireNonNull(Launcher.class.getResourceAsStream("jvm.options"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("-"))
                    .toList();
        }
    }
}
