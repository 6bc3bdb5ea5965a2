package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a game has stored is never overwritten by something older, and never mixed from two runs. */
class ProgressTest extends InProcessTest {
    @BeforeEach
    void installGame() throws IOException {
        installSaver();
    }

    /** Suspends a run at level 1, reaches level 9 in another, and continues the first to level 2. */
    private Player continueOlderRun(Player player) {
        player.play("saver").tap(Key.SPACE).await("LEVEL 1");
        player.tap(Key.ESCAPE).choose("Menu").act("PLAY").await("LEVEL 1");
        for (int level = 2; level <= 9; level++) {
            player.tap(Key.SPACE).await("LEVEL " + level);
        }
        player.tap(Key.X).await("RANK 1");
        player.tap(Key.ESCAPE).act("CONTINUE").await("(?s)LEVEL 1.*PAUSED");
        player.tap(Key.SPACE).await("LEVEL 2");
        return player;
    }

    private void assertNextRunHas(String state) {
        try (Player player = user.player().load("saver")) {
            if (!player.await("STEP|SAVED PROGRESS").group().equals("STEP")) {
                player.tap(Key.ENTER);
            }
            assertThat(player.await("STEP \\d+ (.*)").group(1)).isEqualTo(state);
        }
    }

    @Test
    void anOlderRunDoesNotOverwriteNewerProgress() {
        try (Player player = continueOlderRun(user.player())) {
            player.tap(Key.X).await("RANK 2");
        }
        assertNextRunHas("LEVEL 9 HAS.");
    }

    @Test
    void continueSaysThatAnotherRunHasSavedAndAtItsEndThePlayerMayKeepItsProgress() {
        try (Player player = continueOlderRun(user.player())) {
            player.await("Another run has saved progress since");
            player.tap(Key.X).runUntil("SAVED PROGRESS");
            player.choose("Replace it with the last run's").await("GAME OVER");
        }
        assertNextRunHas("LEVEL 2 HAS.");
    }

    @Test
    void theChoiceOutlastsASuspensionAndComesBeforeTheNextRun() {
        continueOlderRun(user.player()).close();
        try (Player player = user.player()) {
            player.await("►CONTINUE");
            player.tap(Key.ENTER).await("(?s)LEVEL 2.*PAUSED");
            player.tap(Key.F5).await("SAVED PROGRESS");
            player.choose("Replace it with the last run's").await("STEP \\d+ LEVEL 2");
        }
    }

    @Test
    void aRewindTakesBackWhatWasStored() {
        try (Player player = user.player().play("saver")) {
            player.runUntil("STEP \\d\\d\\d");
            player.tap(Key.C).await("HAS sword");
            player.pass(120).down(Key.BACKSPACE).runUntil("HAS\\.");
            player.up(Key.BACKSPACE).await("PAUSED");
            player.tap(Key.V, Key.X).await("RANK 1");
        }
        assertNextRunHas("LEVEL 0 HAS shield.");
    }

    @Test
    void continuingOnAnEarlierVersionOfTheGameSaysSo() throws IOException {
        try (Player player = user.player().play("saver")) {
            player.tap(Key.SPACE).await("LEVEL 1");
        }
        PluginJar.of("Saver", PluginJar.source("Saver").replace("LEVEL", "FLOOR"))
                .writeTo(user.lib().resolve("saver.jar"));

        try (Player player = user.player()) {
            player.await("►CONTINUE");
            player.tap(Key.ENTER).await("(?s)LEVEL 1.*the earlier version of Saver");
        }
    }
}
