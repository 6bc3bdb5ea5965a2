package arcade.core.cli;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.catalog.Listing;
import arcade.core.host.Host;
import arcade.core.process.GameChannel;
import arcade.core.process.InstalledPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command has, and finding what a command names. */
final class Common {
    @Option(names = "--lib", paramLabel = "DIR", description = "Adds a plugin folder, which wins over the others.")
    List<Path> folders = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    /** Opens the host. If a game is named by the path of its JAR, that JAR wins over the folders. */
    Host host(@Nullable String game) {
        for (Path folder : folders) {
            if (!Files.exists(folder)) {
                throw new Failure("--lib " + folder + ": no such folder");
            }
        }
        Stream<Path> jar = game == null || isId(game) ? Stream.empty() : Stream.of(existingJar(game));
        return Host.open(Stream.concat(jar, folders.stream()).toList());
    }

    Host host() {
        return host(null);
    }

    /** Returns a source of channels whose games print to standard error. */
    static Supplier<GameChannel> printing(Host host) {
        return () -> host.launcher().open(System.err::println);
    }

    /** Returns a game by its id, or by the path that the host was opened with, or fails with the reason. */
    static InstalledPlugin game(Host host, String word) {
        if (isId(word)) {
            return require(host, "game", word, all -> all.game(word), Listing::games);
        }
        Path file = Path.of(word).toAbsolutePath().normalize();
        InstalledPlugin game = host.catalog().gameIn(file);
        if (game != null) {
            return game;
        }
        for (Listing.Rejected rejected : host.catalog().listing().rejected()) {
            if (rejected.file().equals(file)) {
                throw new Failure(word + " cannot be used: " + rejected.reason());
            }
        }
        throw new Failure(word + " holds no game");
    }

    /** Returns the display that the user has named, or fails with the reason. Naming one that is not trusted trusts it. */
    static @Nullable InstalledPlugin display(Host host, @Nullable String id) {
        if (id == null) {
            return null;
        }
        List<Listing.Untrusted> offers = host.catalog().claimants(id);
        if (offers.size() > 1) {
            throw new Failure("the display \"" + id + "\" is in both "
                    + offers.get(0).file() + " and " + offers.get(1).file() + "; choose one with `arcade trust JAR`");
        } else if (offers.size() == 1) {
            Background.await(host.catalog().trust(offers.get(0)));
        }
        return require(host, "display", id, all -> all.display(id), Listing::displays);
    }

    private static InstalledPlugin require(
            Host host,
            String kind,
            String id,
            Function<Listing, @Nullable InstalledPlugin> query,
            Function<Listing, List<InstalledPlugin>> ofKind) {
        InstalledPlugin found = host.catalog().find(query);
        if (found != null) {
            return found;
        }
        List<InstalledPlugin> present = ofKind.apply(host.catalog().listing());
        String ids = present.stream().limit(20).map(InstalledPlugin::id).collect(Collectors.joining(", "));
        int rejected = host.catalog().listing().problems().size();
        String jars = rejected == 1 ? "a JAR" : rejected + " JARs";
        throw new Failure("there is no " + kind + " \"" + id + "\"" + (present.isEmpty() ? "" : "; there are: " + ids)
                + (present.size() > 20 ? ", …" : "")
                + (rejected == 0 ? "" : "; `arcade list` says why " + jars + " cannot be used"));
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
}
