package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Background;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** A whole cabinet in a process of its own, on the display {@code Printer}, which is read and played through pipes. */
final class Remote implements AutoCloseable {
    final Process process;
    private final CompletableFuture<byte[]> errors;
    private volatile String screen = "";

    /** Plays a game. The launcher's command follows the words of {@code wrapper}. */
    Remote(Arcade user, String game, Object... wrapper) throws IOException {
        this(user, Stream.concat(Stream.of(wrapper), Stream.of(Arcade.SCRIPT, "play", game)));
    }

    /** Runs another command that takes a display. */
    static Remote of(Arcade user, Object... arguments) throws IOException {
        return new Remote(user, Stream.concat(Stream.of(Arcade.SCRIPT), Stream.of(arguments)));
    }

    private Remote(Arcade user, Stream<Object> command) throws IOException {
        process = user.prepare(Stream.concat(command, Stream.of("--display", "printer"))
                        .toArray())
                .start();
        errors = new Background().call("errors", process.getErrorStream()::readAllBytes);
        new Background()
                .start("screen", () -> process.inputReader(UTF_8).lines().forEach(line -> screen = line));
    }

    /** Installs the display, and with {@code spare} a second of its kind. */
    static Path installDisplay(Arcade user, boolean spare) throws IOException {
        return PluginJar.of("Printer", PluginJar.source("Printer"))
                .with(PluginJar.SERVICES, spare ? "Printer\nPrinter$Spare" : "Printer")
                .writeTo(user.lib().resolve("printer.jar"));
    }

    /** Sends the names of keys, or moods for the display. */
    Remote send(String... lines) throws IOException {
        for (String line : lines) {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        }
        process.getOutputStream().flush();
        return this;
    }

    MatchResult await(String regex) {
        return Await.match(regex, () -> process.isAlive() ? screen : screen + errors());
    }

    int awaitExit() {
        Await.until("the cabinet to end", () -> !process.isAlive());
        return process.exitValue();
    }

    /** Returns all that the cabinet wrote to standard error, once it has ended. */
    String errors() {
        return new String(errors.join(), UTF_8);
    }

    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        awaitExit();
    }
}
