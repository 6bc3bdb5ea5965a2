package arcade.e2e;

import arcade.core.author.Sdk;
import arcade.core.base.Home;
import arcade.core.catalog.JarArchive;
import arcade.core.fixtures.User;
import arcade.core.process.GameLauncher;
import arcade.core.process.GameProcesses;
import arcade.core.process.Trust;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The staged product, for a user with a home of their own, no screen and no sound. */
final class Arcade extends User {
    static final Path STAGED = Path.of(System.getProperty("staged")).normalize();
    static final Path SCRIPT = STAGED.resolve("bin/arcade");
    static final Sdk SDK = new Sdk(STAGED.resolve("sdk"));
    static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();

    final Map<String, String> environment = new HashMap<>();

    /** Whether this user lets every JAR in their own plugin folder run, as they must where games cannot be confined. */
    boolean allowsOwnGames;

    private boolean processes;

    Arcade(Path home) {
        super(home);
        bundled.add(STAGED.resolve("lib"));
        bundledList = STAGED.resolve("host/bundled.sha256");
        environment.put("ARCADE_HOME", home.toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("SDL_AUDIO_DRIVER", "dummy");
    }

    /** Has the cabinets inside the test run their games in processes, as the staged one does. */
    void useProcesses() {
        processes = true;
    }

    @Override
    public GameLauncher launcher(int heapMb) {
        allowOwnGames();
        return processes
                ? new GameProcesses(Home.under(home), heapMb, GameProcesses.DEFAULT_LIMIT, trust())
                : super.launcher(heapMb);
    }

    private void allowOwnGames() {
        try {
            for (Path jar : allowsOwnGames ? files("lib") : List.<Path>of()) {
                if (Files.isRegularFile(jar) && Files.isReadable(jar)) {
                    trust().grant(JarArchive.digestOf(jar), Trust.Level.GAMES, jar);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prepares any command to run in this user's environment. */
    ProcessBuilder prepare(Object... command) {
        allowOwnGames();
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(command).map(Object::toString).toArray(String[]::new));
        builder.environment()
                .keySet()
                .removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION", "SSH_TTY", "TMUX", "NO_COLOR"));
        builder.environment().putAll(environment);
        return builder;
    }

    ProcessBuilder command(Object... arguments) {
        return prepare(Stream.concat(Stream.of(SCRIPT), Stream.of(arguments)).toArray());
    }

    /** Prepares the cabinet to run on a kernel on which a system call fails, given in the form of strace's inject. */
    ProcessBuilder withFailingCall(String failure, Object... arguments) {
        Tool.require("strace");
        String call = failure.substring(0, failure.indexOf(':'));
        ProcessBuilder builder = command(arguments);
        builder.command()
                .addAll(
                        0,
                        List.of(
                                "strace",
                                "-f",
                                "--seccomp-bpf",
                                "-o",
                                "/dev/null",
                                "-e",
                                "trace=" + call,
                                "-e",
                                "inject=" + failure));
        return builder;
    }

    Tool.Result run(Object... arguments) {
        return Tool.run(command(arguments));
    }

    /** Returns the result of a command that must succeed, run with {@code --json}. */
    JsonNode json(Object... arguments) {
        return run(Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
                .json();
    }
}
