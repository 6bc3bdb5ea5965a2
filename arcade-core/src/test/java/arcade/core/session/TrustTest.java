package arcade.core.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.catalog.JarArchive;
import arcade.core.catalog.Listing;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.process.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class TrustTest extends InProcessTest {
    private static final String QUESTION = "TRUST THIS JAR";

    private static PluginJar display() {
        return PluginJar.of("Printer", PluginJar.source("Printer"));
    }

    private Path installDisplay(String name) throws IOException {
        return display().with("name", name).writeTo(user.lib().resolve(name));
    }

    /** Returns a game on a system that cannot confine it, whose code makes a marker. */
    private Path installUnconfinable(Path marker) throws IOException {
        user.whyUnconfined = Optional.of("that needs Linux");
        String mark = "static { new java.io.File(\"" + marker.toString().replace('\\', '/') + "\").mkdir(); }";
        return install(PluginJar.counter("String typed;", "String typed; " + mark));
    }

    @Test
    void aNewDisplayIsAskedAboutOnceAndCanBeTrustedLater() throws IOException {
        Path jar = installDisplay("printer.jar");
        try (Player player = user.player()) {
            player.await("(?s)" + QUESTION + ".*printer.jar.*\"Printer\".*► +No");
            player.pass(30).tap(Key.ENTER).pass(30);
            assertThat(player.screen()).doesNotContain(QUESTION).contains("✗ printer.jar");
        }
        try (Player player = user.player()) {
            assertThat(player.pass(30).screen()).doesNotContain(QUESTION);
            assertThat(player.host.catalog().listing().displays()).isEmpty();

            player.act("SETTINGS")
                    .choose("Display")
                    .choose("Printer")
                    .choose("Yes")
                    .await("Trusted printer.jar");

            assertThat(player.host.catalog().listing().display("printer")).isNotNull();
        }
        assertThat(user.trust().level(JarArchive.digestOf(jar))).isEqualTo(Trust.Level.DISPLAYS);
    }

    @Test
    void keysThatWereMeantForTheMenuDoNotAnswer() throws IOException {
        installDisplay("printer.jar");
        try (Player player = user.player()) {
            player.await(QUESTION);

            assertThat(player.tap(Key.DOWN, Key.ENTER).pass(30).screen()).containsPattern("► +No");
        }
    }

    @Test
    void oneAnswerRefusesManyAndAKioskNeverAsks() throws IOException {
        installDisplay("a.jar");
        installDisplay("b.jar");
        try (Player kiosk =
                user.player(new Session.Options(Optional.empty(), Permissions.KIOSK, OptionalLong.empty()))) {
            assertThat(kiosk.pass(60).screen()).doesNotContain(QUESTION, ".jar");
        }
        try (Player player = user.player()) {
            assertThat(player.choose("No to all 2").pass(60).screen()).doesNotContain(QUESTION);
            player.act("PROBLEMS").choose("b.jar").await("(?s)" + QUESTION + ".*b.jar");
        }
    }

    @Test
    void aDisplayShadowsNothingUntilItIsTrustedAndOnlyWhileItsContentStays() throws IOException {
        Path own = display().writeTo(folder.resolve("bundled/printer.jar"));
        Path beside = display().with("name", "beside").writeTo(folder.resolve("bundled/a.jar"));
        Path stranger = installDisplay("printer.jar");
        Files.writeString(user.bundledList, JarArchive.digestOf(own) + " *printer.jar\n");
        user.bundled.add(own.getParent());
        try (Host host = user.host()) {
            assertThat(host.catalog().listing().display("printer").file()).isEqualTo(own);
            assertThat(host.catalog().listing().untrusted())
                    .extracting(Listing.Untrusted::file)
                    .containsExactly(stranger, beside);

            user.trust(stranger);
            host.catalog().scan();
            assertThat(host.catalog().complete().display("printer").file()).isEqualTo(stranger);

            display().with("name", "changed").writeTo(stranger);
            host.catalog().scan();
            assertThat(host.catalog().complete().display("printer").file()).isEqualTo(own);
        }
    }

    @Test
    void withoutConfinementAGameIsListedByItsFileAndRunsNoCodeUntilItIsTrusted() throws IOException {
        Path marker = folder.resolve("marker");
        Path jar = installUnconfinable(marker);
        try (Player player = user.player()) {
            player.await("(?s)" + QUESTION + ".*counter.jar.*cannot be confined");
            assertThat(player.host.catalog().version("counter", JarArchive.digestOf(jar)))
                    .isNull();
            assertThat(marker).doesNotExist();
            assertThat(user.files("jars")).isEmpty();

            player.choose("Yes").await("Trusted counter.jar");
            player.play("counter").await("POINTS 0");
            assertThat(marker).exists();

            user.trust().revoke(JarArchive.digestOf(jar), jar);
            Await.until(
                    "the game to go",
                    () -> player.host.catalog().listing().games().isEmpty());
        }
    }

    @Test
    void withoutConfinementAJarThatIsNamedMayRunButItsFolderTrustsNothing() throws IOException {
        Path jar = installUnconfinable(folder.resolve("marker"));
        installSaver();
        user.host().close();
        user.bundled.add(jar);

        try (Host host = user.host()) {
            assertThat(host.catalog().listing().games())
                    .extracting(InstalledPlugin::id)
                    .containsExactly("counter");
        }
    }

    @Test
    void theListOpensAsAnEditorSavesItAndALineThatMakesNoSenseTrustsNothing() throws IOException {
        String digest = JarArchive.digestOf(installDisplay("printer.jar"));
        Path list = user.home.resolve("trusted.txt");
        for (String line : new String[] {"\uFEFFfull D\r\n", " FULL\tD  /a b.jar ", "nonsense\rfull D\r"}) {
            Files.write(list, line.replace("D", digest.toUpperCase(Locale.ROOT)).getBytes(UTF_8));
            assertThat(user.trust().level(digest)).isEqualTo(Trust.Level.FULL);
        }
        for (String line : new String[] {"# full D", "D", "fully D", "full", "full *"}) {
            Files.writeString(list, line.replace("D", digest));
            assertThat(user.trust().level(digest)).isEqualTo(Trust.Level.NONE);
        }
    }
}
