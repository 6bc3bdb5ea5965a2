package arcade.core.cli;

import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Failure;
import arcade.core.loop.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command has. */
final class Common {
    @Option(names = "--lib", paramLabel = "DIR", description = "Adds a plugin folder, which wins over the others.")
    List<Path> folders = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    /** A game that was named on the command line, and the setup that found it. */
    record Chosen(Setup setup, InstalledPlugin game) {}

    Setup setup() {
        return setup(List.of());
    }

    private Setup setup(List<Path> jars) {
        for (Path folder : folders) {
            if (!Files.exists(folder)) {
                throw new Failure("--lib " + folder + ": no such folder");
            }
        }
        return Setup.of(Stream.concat(jars.stream(), folders.stream()).toList());
    }

    /** Refuses, before any work is done, a file that could not be written afterwards. */
    static void checkOutput(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new Failure(file + " is a folder; name a file in it");
        } else if (!Files.isDirectory(folder)) {
            throw new Failure(file + " cannot be written: there is no folder " + folder);
        }
    }

    /** Refuses a command whose output would replace its input, or another of its outputs. */
    static void checkDistinct(@Nullable Path... files) throws IOException {
        Set<Path> seen = new HashSet<>();
        for (Path file : files) {
            boolean regular = file != null && Files.isRegularFile(file);
            if (file != null
                    && (regular || !Files.exists(file))
                    && !seen.add(
                            regular ? file.toRealPath() : file.toAbsolutePath().normalize())) {
                throw new Failure(file + " is named twice, and would be overwritten; give each file its own name");
            }
        }
    }

    /** Tells an id from a path: it has no dot and no slash. */
    static boolean isId(String word) {
        return word.matches("[\\w-]*");
    }

    static Path existingJar(String path) {
        Path jar = Path.of(path);
        if (!Files.isRegularFile(jar)) {
            throw new Failure(
                    path + (Files.exists(jar) ? " is not a JAR file; `arcade build` makes one" : ": no such file"));
        }
        return jar;
    }

    /** Finds a game by its id or the path of its JAR. */
    Chosen choose(String game) {
        if (isId(game)) {
            Setup setup = setup();
            return new Chosen(setup, setup.game(game));
        }
        Path jar = existingJar(game);
        Setup setup = setup(List.of(jar));
        return new Chosen(setup, setup.gameIn(jar));
    }
}
