package arcade.core.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.base.Home;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.process.GameLauncher;
import arcade.core.process.GameProcesses;
import arcade.core.process.InstalledPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogTest extends InProcessTest {
    @Test
    void theEarlierFolderWinsAndAChangedJarIsReadAgain() throws IOException {
        user.bundled.add(PluginJar.counter()
                .writeTo(folder.resolve("bundled/counter.jar"))
                .getParent());
        Path own = install(PluginJar.counter("\"Counter\")", "\"Better\")"));
        try (Host host = user.host()) {
            assertThat(host.catalog().listing().game("counter").name()).isEqualTo("Better");
            assertThat(host.catalog().listing().rejected())
                    .singleElement()
                    .asString()
                    .contains("shadowed by " + own);

            Files.writeString(own, "no JAR");
            host.catalog().scan();

            assertThat(host.catalog().complete().game("counter").name()).isEqualTo("Counter");
        }
    }

    @Test
    void aJarInASubfolderIsListedAndOneNearerTheTopWins() throws IOException {
        try (Host host = user.host()) {
            Path deep = PluginJar.counter().writeTo(user.lib().resolve("a/b/c/counter.jar"));
            PluginJar.counter().writeTo(user.lib().resolve(".off/counter.jar"));
            Files.createSymbolicLink(user.lib().resolve("a/back"), user.lib());
            host.catalog().scan();
            assertThat(host.catalog().complete().game("counter").file()).isEqualTo(deep);
            assertThat(host.catalog().listing().rejected()).isEmpty();

            Path top = install(PluginJar.counter("\"Counter\")", "\"Better\")"));
            host.catalog().scan();
            assertThat(host.catalog().complete().game("counter").file()).isEqualTo(top);
            assertThat(host.catalog().listing().rejected())
                    .extracting(Listing.Rejected::file)
                    .containsExactly(deep);
        }
    }

    @Test
    void aPluginFolderAroundTheHomeDoesNotInstallThePrivateCopies() throws IOException {
        Path jar = install(PluginJar.counter());
        user.host().close();
        Files.delete(jar);
        user.bundled.add(user.home);

        assertThat(user.files("jars")).isNotEmpty();
        try (Host host = user.host()) {
            assertThat(host.catalog().complete().games()).isEmpty();
        }
    }

    @Test
    void aLaterLaunchKnowsAnUnchangedJarWithoutRunningIt() throws IOException {
        install(PluginJar.counter());
        user.host().close();

        try (GameLauncher refusing = new GameProcesses(Home.under(user.home), 64, 0);
                Catalog catalog = new Catalog(Home.under(user.home), List.of(user.lib()), refusing)) {
            assertThat(catalog.complete().games())
                    .extracting(InstalledPlugin::id)
                    .containsExactly("counter");

            installSaver();
            catalog.scan();
            assertThat(catalog.complete().rejected()).singleElement().asString().contains("the limit of 0 games");
        }
    }

    @Test
    void aJarThatIsStillBeingCopiedLeavesNoPrivateCopy() throws IOException {
        byte[] whole = PluginJar.counter().bytes();
        Files.write(install(PluginJar.counter()), Arrays.copyOf(whole, whole.length / 2));

        user.host().close();

        assertThat(user.files("jars")).isEmpty();
    }

    @Test
    void onlyCopiesThatNothingHasNeededForAWeekAreDeleted() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE, Key.X).await("RANK");
        }
        List<Path> needed = new ArrayList<>(user.files("jars"));
        install(PluginJar.counter("\" LUCK \"", "\" FATE \""));
        user.host().close();
        List<Path> known = user.files("jars");
        install(PluginJar.counter("\"Counter\")", "\"Better\")"));
        user.host().close();
        user.files("jars").stream().filter(copy -> !known.contains(copy)).forEach(needed::add);

        for (int days : new int[] {6, 8}) {
            for (Path copy : user.files("jars")) {
                Files.setLastModifiedTime(copy, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
            }
            try (Player player = user.player()) {
                player.maintenance.join();
            }
            assertThat(user.files("jars")).containsAll(needed).hasSize(days < 7 ? 3 : 2);
        }
    }
}
