package arcade.core.serve;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.server.Dismissal;
import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** What somebody at another machine may not do. */
class ForbiddenTest extends ServerFixture {
    @Test
    void theyCannotChangeTheOwnersSettingsOrScores() throws IOException {
        String settings = "player = \"Owner\"\n";
        restartWith(settings);
        Caller ada = visitor("Ada")
                .tap(Key.F2, Key.F11)
                .send(
                        Event.key(Key.S, Action.PRESS).withModifiers(false, true, true),
                        Event.key(Key.S, Action.RELEASE));
        assertThat(ada.screen()).doesNotContain("SERVICE");
        ada.act("SETTINGS").await("Accessibility").tap(Key.LEFT);
        assertThat(ada.screen()).doesNotContain("Player", "Display", "Games in the menu", "Scores and cabinet");
        ada.choose("Accessibility").tap(Key.RIGHT).await("off");
        restart();
        assertThat(user.home.resolve("settings.toml")).hasContent(settings);
        assertThat(user.files("players")).isEmpty();
    }

    @Test
    void quittingEndsOnlyTheirOwnVisit() {
        Caller ada = playing("Ada");
        assertThat(visitor("Bob").act("QUIT").awaitDismissal()).isEqualTo(Dismissal.QUIT);
        assertThat(joining("Cy", "Ada", "Play on this screen")
                        .send(Event.close())
                        .awaitDismissal())
                .isEqualTo(Dismissal.QUIT);
        ada.tap(Key.SPACE).await("POINTS 1 ");
    }

    @Test
    void theyAreNotAskedToTrustAJarAndSeeNoProblemWithOne() throws IOException {
        PluginJar.of("Printer", PluginJar.source("Printer")).writeTo(user.lib().resolve("printer.jar"));
        Files.writeString(user.lib().resolve("broken.jar"), "not a JAR");
        restart();
        assertThat(host.catalog().listing().untrusted()).hasSize(1);
        Caller ada = visitor("Ada");
        pass(ada, 120);
        assertThat(ada.screen())
                .doesNotContainIgnoringCase("trust")
                .doesNotContainIgnoringCase("problem")
                .doesNotContain(".jar");
    }

    @Test
    void aGamesFaultShowsThemNoPathAndStopsNobodyElse() throws IOException {
        install(PluginJar.counter(
                "over = true;", "throw new IllegalStateException(\"cannot read /srv/secret/file\");"));
        restart();
        Caller bob = playing("Bob");
        Caller ada = playing("Ada").tap(Key.X).await("IllegalStateException");
        pass(ada, 60);
        assertThat(ada.screen().replace("\n", ""))
                .doesNotContain("secret", folder.getFileName().toString(), "home");
        bob.tap(Key.SPACE).await("POINTS 1 ");
    }

    @Test
    void theyWriteNoCaptureOnTheHost() {
        Caller ada = playing("Ada").tap(Key.F12, Key.F9, Key.X).await("RANK");
        pass(ada, 120);
        assertThat(ada.screen()).doesNotContain("Save", "GIF");
        restart();
        assertThat(user.home.toFile().list()).doesNotContain("screenshots", "captures", "replays");
    }

    @Test
    void onlyTheFirstSeatRestartsRewindsOrSendsRawKeys() {
        Caller ada = playing("Ada").tap(Key.SPACE);
        Caller bob = joining("Bob", "Ada", "Play on this screen").tap(Key.K, Key.F5, Key.BACKSPACE, Key.SPACE);
        ada.await("POINTS 11 ");
        bob.tap(Key.X).await("SCORE 11");
        pass(bob, 120);
        bob.tap(Key.F5, Key.BACKSPACE);
        assertThat(bob.screen()).doesNotContain("Play again", "Rewind");
        assertThat(ada.send().screen()).contains("SCORE 11");
    }
}
