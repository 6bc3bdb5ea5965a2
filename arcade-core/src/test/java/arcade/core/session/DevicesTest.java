package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.api.PadButton;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.store.RunRecord;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The cabinet's screens with a pad alone, and with only the left mouse button, as a finger has. */
class DevicesTest extends InProcessTest {
    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
    }

    @Test
    void aPadPlaysEntersInitialsAndFindsThemInTheTable() {
        try (Player player = user.player(ServiceTest.KIOSK)) {
            player.tap(PadButton.SOUTH).await("POINTS 0");
            player.tap(PadButton.SOUTH, PadButton.EAST).runUntil("ENTER YOUR INITIALS");
            player.tap(PadButton.SOUTH, PadButton.UP, PadButton.SOUTH, PadButton.SOUTH)
                    .await("1  A[B-]A");
            player.tap(PadButton.EAST, PadButton.RIGHT, PadButton.SOUTH).await("(?s)Period.*1  A[B-]A");
        }
    }

    @Test
    void initialsAreClickedAndCorrectedInAnUprightFrameToo() throws IOException {
        user.writeSettings("[cabinet]\nlayout = \"upright\"\n");
        try (Player player = user.player(ServiceTest.KIOSK)) {
            player.click("PLAY").await("(?s)COUNTER.*CONTROLS.*BEST SCORES.*POINTS 0");
            assertThat(player.scene().height()).isEqualTo(1136);
            player.tap(Key.SPACE, Key.X).runUntil("ENTER YOUR INITIALS");
            player.click("J")
                    .click("O")
                    .click("Q")
                    .click("DEL")
                    .click("Y")
                    .click("END")
                    .await("1  JOY");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::player).containsExactly("JOY");
    }

    @Test
    void clicksTurnAValueBothWaysAndCloseADialog() {
        try (Player player = user.player()) {
            player.click("SETTINGS").click("Volume").await("◄ 90% ►");
            player.click(440, player.find("Volume").y()).await("◄ 80% ►");
            assertThat(player.click("×").screen()).doesNotContain("Volume");
        }
    }

    @Test
    void aClickPausesAReplayAndAnotherLeavesIt() {
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).runUntil("STEP 3\\d\\d");
            player.tap(Key.X).await("RANK 1");
            player.pass(60).click("Watch the replay").await("(?s)STEP \\d\\d .*REPLAY");
            player.click(300, 200).await("PAUSED");
            player.click("×").await("GAME OVER");
        }
    }
}
