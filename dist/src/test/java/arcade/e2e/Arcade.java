package arcade.e2e;

import arcade.core.author.Sdk;
import arcade.core.base.Home;
import arcade.core.fixtures.User;
import arcade.core.process.GameLauncher;
import arcade.core.process.GameProcesses;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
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

    private boolean processes;

    Arcade(Path home) {
        super(home);
        bundled.add(STAGED.resolve("lib"));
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
        return processes
                ? new GameProcesses(Home.under(home), heapMb, GameProcesses.DEFAULT_LIMIT)
                : super.launcher(heapMb);
    }

    /** Prepares any command to run in this user's environment. */
    ProcessBuilder prepare(Object... command) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
        builder.environment()
                .keySet()
                .removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION", "SSH_TTY", "TMUX", "NO_COLOR"));
        builder.environment().putAll(environment);
        return builder;
    }

    ProcessBuilder command(Object... arguments) {
        return prepare(Stream.concat(Stream.of(SCRIPT), Stream.of(arguments)).toArray());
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
