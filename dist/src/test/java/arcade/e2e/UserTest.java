package arcade.e2e;

import arcade.api.Key;
import arcade.core.base.Disk;
import arcade.core.base.StaleFiles;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives each test a new user, with a space and an accent in the path of their home. That home already knows the bundled
 * plugins and their covers, as reading them takes longer than most tests.
 */
@ExtendWith(NeedsUnix.class)
abstract class UserTest {
    private static final String HOME = "Zoé's home";
    private static final String COVERS = "cache/covers";
    private static final Path LAUNCHED_ONCE = launchOnce();

    private static final boolean CONFINED =
            new Arcade(LAUNCHED_ONCE).json("list").get("confined").asBoolean();

    @TempDir
    Path folder;

    Arcade user;

    @BeforeEach
    void makeUser() throws IOException {
        user = new Arcade(folder.resolve(HOME));
        user.allowsOwnGames = !CONFINED;
        Disk.folder(user.home.resolve("cache"));
        Files.copy(LAUNCHED_ONCE.resolve("cache/catalog"), user.home.resolve("cache/catalog"));
        for (Path cover : new Arcade(LAUNCHED_ONCE).files(COVERS)) {
            Files.copy(cover, Disk.folder(user.home.resolve(COVERS)).resolve(cover.getFileName()));
        }
        for (Path copy : new Arcade(LAUNCHED_ONCE).files("jars")) {
            Files.createSymbolicLink(Disk.folder(user.home.resolve("jars")).resolve(copy.getFileName()), copy);
        }
    }

    /** JUnit would warn of each link that leads out of the folder. */
    @AfterEach
    void deleteLinks() throws IOException {
        for (Path copy : new Arcade(folder.resolve(HOME)).files("jars")) {
            if (Files.isSymbolicLink(copy)) {
                Files.delete(copy);
            }
        }
    }

    private static Path launchOnce() {
        Path home = Arcade.STAGED.resolveSibling("launched-once");
        StaleFiles.delete(home);
        new Arcade(home).json("list");
        // Games that a test starts itself then run as installed ones do: from host/, with its archived classes.
        Path host = Arcade.STAGED.resolve("host");
        System.setProperty("java.class.path", host.resolve("arcade-core.jar").toString());
        Stream.of(host.toFile().listFiles((parent, name) -> name.endsWith(".jsa")))
                .min(Comparator.comparingLong(File::lastModified))
                .ifPresent(archive -> System.setProperty("arcade.classArchive", archive.toString()));
        makeCovers(new Arcade(home));
        return home;
    }

    private static void makeCovers(Arcade user) {
        user.useProcesses();
        try (Player player = user.player()) {
            int games = player.tap(Key.SLASH).host.catalog().listing().games().size();
            Await.until("the covers", () -> {
                player.pass(10);
                return user.files(COVERS).size() == games;
            });
        }
    }

    /** Copies the installation, without the slow rehearsal of a first launch, and returns its launcher. */
    static Path installCopy(Path place) throws IOException {
        Files.createDirectories(place);
        for (String part : List.of("bin", "host", "lib")) {
            Tool.output(
                    new ProcessBuilder("cp", "-R", Arcade.STAGED.resolve(part).toString(), place.toString()));
        }
        Path script = place.resolve("bin/arcade");
        Files.writeString(script, Files.readString(script).replace("[ ! -e \"$archive\" ]", "false"));
        return script;
    }

    /** Skips the test where games cannot be confined, but fails it in CI. */
    void requireConfinedSystem() {
        Tool.require(CONFINED, "a system that can confine games");
    }

    Path install(PluginJar jar) throws IOException {
        return jar.writeTo(user.lib().resolve("counter.jar"));
    }
}
