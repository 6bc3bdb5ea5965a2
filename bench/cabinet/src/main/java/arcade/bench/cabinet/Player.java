package arcade.bench.cabinet;

import arcade.bench.Samples;
import arcade.core.base.Home;
import arcade.core.base.Installation;
import arcade.core.base.StaleFiles;
import arcade.core.base.UiState;
import arcade.core.catalog.Catalog;
import arcade.core.catalog.Listing;
import arcade.core.process.GameLauncher;
import arcade.core.process.GameProcesses;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Timeline;
import arcade.core.store.Store;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Someone with a home folder of their own, who runs the installed cabinet on a screen that its window fills. */
final class Player {
    static final String NAME = "Bench";

    private static final Path INSTALLED = Path.of("dist/target/arcade").toAbsolutePath();
    private static final Path SCENES = Path.of("bench/scenes/target/plugin/bench-scenes.jar");

    final Home home;
    final Screen screen;
    private final GameLauncher launcher;

    Player(Path folder, Screen screen) throws IOException {
        home = Home.under(folder);
        this.screen = screen;
        launcher = new GameProcesses(home, 512, GameProcesses.DEFAULT_LIMIT);
        Files.createDirectories(home.plugins());
        remember("sdl.size", screen.width + "x" + screen.height);
    }

    Player withScenes() throws IOException {
        Files.copy(SCENES, home.plugins().resolve("scenes.jar"));
        return this;
    }

    /** Has the menu open on this game. */
    void select(String game) {
        remember("game", game);
    }

    void remember(String key, String value) {
        UiState state = new UiState(home);
        state.remember(key, value);
        state.save();
    }

    /** Deletes the scores and the suspended runs. */
    void forgetRuns() throws IOException {
        try (Stream<Path> files = Files.list(home.data())) {
            for (Path file : files.filter(each -> each.toString().contains(".db") || each.equals(home.backups()))
                    .toList()) {
                StaleFiles.delete(file);
            }
        }
    }

    /** Returns the command {@code bin/arcade}. Sound is mixed, and goes to a device that drops it. */
    ProcessBuilder arcade(Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(INSTALLED.resolve("bin/arcade").toString());
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return prepare(command);
    }

    Program start(Object... arguments) throws IOException {
        return new Program(arcade(arguments));
    }

    /** Returns the median time of three runs of a command. */
    double time(Object... arguments) throws IOException {
        Samples times = new Samples();
        for (int i = 0; i < 3; i++) {
            times.add(start(arguments).finish());
        }
        return times.median();
    }

    /** Returns a command that runs {@link Unpaced} on the installed JARs, with the options of {@code bin/arcade}. */
    ProcessBuilder unpaced(String game) throws IOException {
        List<String> command = new ArrayList<>(List.of(Peers.JAVA));
        try (Program cabinet = start()) {
            cabinet.awaitPicture(screen);
            Stream.of(cabinet.process.info().arguments().orElseThrow())
                    .takeWhile(word -> !word.equals("-jar") && !word.equals("-cp"))
                    .forEach(command::add);
        }
        screen.awaitBlank();
        String classPath =
                INSTALLED.resolve("host/arcade-core.jar") + File.pathSeparator + Installation.jarOf(Unpaced.class);
        command.addAll(List.of("-cp", classPath, Unpaced.class.getName(), game));
        return prepare(command);
    }

    private ProcessBuilder prepare(List<String> command) {
        ProcessBuilder builder = screen.prepare(command);
        builder.environment().put("ARCADE_HOME", home.data().toString());
        builder.environment().put("SDL_AUDIO_DRIVER", "dummy");
        return builder;
    }

    Store store() {
        return new Store(home, System.err::println);
    }

    /** Starts a game with nothing shown. */
    Timeline headless(InstalledPlugin game) {
        return Timeline.headless(() -> launcher.open(System.err::println), game);
    }

    /** Returns the plugins that this player's cabinet finds. */
    Listing plugins() {
        try (Catalog catalog = new Catalog(home, List.of(home.plugins(), INSTALLED.resolve("lib")), launcher)) {
            return catalog.complete();
        }
    }
}
