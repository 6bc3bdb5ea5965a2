package arcade.e2e;

import arcade.core.author.Sdk;
import arcade.core.home.Home;
import arcade.core.process.Launcher;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The staged product, for a user with a home of their own, no screen and no sound. */
final class Arcade {
    static final Path STAGED = Path.of(System.getProperty("staged")).normalize();
    static final Path SCRIPT = STAGED.resolve("bin/arcade");
    static final Sdk SDK = new Sdk(STAGED.resolve("sdk"));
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

    Path writeSettings(String toml) throws IOException {
        return Files.writeString(Files.createDirectories(home).resolve("settings.toml"), toml);
    }

    Launcher launcher(int heapMb) {
        return Launcher.logging(Home.under(home), heapMb);
    }

    Store store() {
        return new Store(Home.under(home), notice -> {});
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

    /** Reads a game's runs without starting a process: the clean table, then the rewound one. */
    List<RunRecord> stored(String game) {
        try (Store store = store()) {
            return store.tables().join().stream()
                    .filter(table -> table.game().equals(game))
                    .flatMap(table -> store.best(table, 1000).join().stream())
                    .toList();
        }
    }

    /** Waits until a game's best run is as wanted. */
    RunRecord awaitBest(String game, Predicate<RunRecord> wanted) {
        return Await.until("a save", () -> stored(game), runs -> !runs.isEmpty() && wanted.test(runs.get(0)))
                .get(0);
    }

    /** Waits until a game has just this many runs, all verified. */
    List<RunRecord> awaitVerified(String game, int count) {
        return Await.until(
                "the verdicts",
                () -> stored(game),
                runs -> runs.size() == count && runs.stream().allMatch(RunRecord::verified));
    }

    /** Returns the files in a folder of the home, apart from those still being written. */
    List<Path> files(String folder) {
        File[] files = home.resolve(folder).toFile().listFiles((parent, name) -> !name.endsWith(".part"));
        return files == null
                ? List.of()
                : Stream.of(files).map(File::toPath).sorted().toList();
    }
}
