package arcade.e2e;

import arcade.core.home.Home;
import arcade.core.store.Run;
import arcade.core.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The staged product, for a user with a home of their own, no screen and no sound. */
final class Arcade {
    static final Path STAGED = Path.of(System.getProperty("staged")).normalize();
    static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();

    final Path home;
    final Map<String, String> environment = new HashMap<>();

    Arcade(Path home) {
        this.home = home;
        environment.put("ARCADE_HOME", home.toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("SDL_AUDIO_DRIVER", "dummy");
    }

    /** Returns the user's own plugin folder. */
    Path lib() {
        return home.resolve("lib");
    }

    static Path launcher() {
        return STAGED.resolve("bin/arcade");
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
        return prepare(
                Stream.concat(Stream.of(launcher()), Stream.of(arguments)).toArray());
    }

    Tool.Result run(Object... arguments) {
        return Tool.run(command(arguments));
    }

    JsonNode scores() {
        return run("scores", "--json").json();
    }

    /** Reads a game's score table without starting a process. */
    List<Run> stored(String game) {
        try (Store store = new Store(Home.under(home), notice -> {})) {
            return store.table(game, false, 1000).join();
        }
    }

    /** Returns the files in a folder of the home, apart from those still being written. */
    List<Path> files(String folder) {
        File[] files = home.resolve(folder).toFile().listFiles((parent, name) -> !name.endsWith(".part"));
        return files == null
                ? List.of()
                : Stream.of(files).map(File::toPath).sorted().toList();
    }
}
