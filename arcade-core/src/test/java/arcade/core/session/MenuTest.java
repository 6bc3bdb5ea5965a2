package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import arcade.api.Action;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.PadButton;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class MenuTest extends InProcessTest {
    @Test
    void aDroppedJarAppearsInTheOpenMenuAndARemovedOneGoes() throws IOException {
        try (Player player = user.player()) {

            byte[] whole = PluginJar.counter("\"Counter\")", "\"Abacus\")").bytes();
            Path jar = Files.createDirectories(user.lib()).resolve("new.jar");

            Files.write(jar, Arrays.copyOf(whole, whole.length / 2));
            player.await("new.jar: it is truncated");
            Files.write(jar, whole);
            player.await("Abacus");
            assertThat(player.screen()).doesNotContain("truncated");
            Files.delete(jar);
            Await.until("it to go", () -> player.frame(1).screen(), screen -> !screen.contains("Abacus"));
        }
    }

    @Test
    void aMenuUnderADialogIsNotDrawnAgainUntilItChanges() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player()) {
            player.act("SETTINGS").await("Volume");
            Await.until("a still menu", () -> {
                Drawable ground = player.scene().drawables().get(0);
                return player.pass(60).scene().drawables().get(0) == ground;
            });
            player.host.settings().update(now -> now.withPlayer("Zoé"));
            assertThat(player.pass(10).screen()).contains("♦ Zoé");
        }
    }

    @Test
    void aRunGoesOnWhenItsJarIsOverwritten() throws IOException {
        Path jar = install(PluginJar.counter("score++", "score += new Object() { int one = 1; }.one"));
        try (Player player = user.player().play("counter")) {
            Files.writeString(jar, "no longer a JAR");
            player.tap(Key.SPACE).await("POINTS 1");
        }
    }

    @Test
    void theMouseAloneStartsAGame() throws IOException {
        install(PluginJar.counter("\"Counter\")", "\"Abacus\")"));
        try (Player player = user.player()) {
            player.click("SCORES").await("Table");
            player.frame(1, Event.mouseButton(MouseButton.RIGHT, true, 0, 0))
                    .frame(1)
                    .click("PLAY")
                    .await("STEP");
        }
    }

    @Test
    void aPadAloneEntersANameThatIsKept() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player()) {
            player.frame(1, Event.padConnected(0, "pad"))
                    .tap(PadButton.NORTH, PadButton.SOUTH)
                    .await("YOUR NAME");
            player.tap(
                    PadButton.RIGHT, PadButton.SOUTH, PadButton.DOWN, PadButton.SOUTH, PadButton.SOUTH, PadButton.EAST);
            player.tap(PadButton.START).await("♦ BL\n");
        }
        try (Player again = user.player()) {
            assertThat(again.screen()).contains("♦ BL\n");
        }
    }

    @Test
    void textEntryTakesTypedLettersAndGivesAPadAKeyboard() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.tap(Key.C);
            Await.until("text entry", () -> player.frame(1).isTyping());
            player.frame(1, Event.key(Key.Z, Action.PRESS), Event.text("é"))
                    .up(Key.Z)
                    .await("TYPED é\\.");
            player.frame(1, Event.padConnected(0, "pad"))
                    .tap(PadButton.RIGHT, PadButton.SOUTH)
                    .await("TYPED éB\\.");
            assertThat(player.screen()).contains("POINTS 0", "DEL");
        }
    }

    @Test
    void aRemappedKeyPlaysAndEscStillPauses() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.tap(Key.ESCAPE)
                    .choose("Settings")
                    .choose("Controls")
                    .choose("Player 1 keys")
                    .choose("A");
            player.await("press a key");
            player.tap(Key.J, Key.ESCAPE).choose("Hotkeys").choose("PAUSE").tap(Key.P);
            player.tap(Key.ESCAPE, Key.ESCAPE, Key.ESCAPE, Key.ESCAPE, Key.J).await("POINTS 1");
            player.tap(Key.P).await("PAUSED");
            player.tap(Key.P, Key.ESCAPE).await("PAUSED");
        }
    }

    @Test
    void losingTheFocusPausesFreezesTheSoundAndReleasesWhatWasHeld() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.down(Key.LEFT).await("LEFT true");
            assertThat(player.hearsSomething()).isTrue();
            player.frame(1, Event.focus(false)).await("PAUSED");
            Await.until(
                    "the last step",
                    () -> player.frame(1).screen().equals(player.pass(300).screen()));
            int pausedAt = Integer.parseInt(player.await("STEP (\\d+)").group(1));
            assertThat(player.hearsSomething()).isFalse();

            int next = Integer.parseInt(
                    player.tap(Key.ESCAPE).await("STEP (\\d+).*\nLEFT false").group(1));
            assertThat(next).isBetween(pausedAt + 1, pausedAt + 60);
        }
    }

    @Test
    void aGameThatLoadedWhileThePlayerWasAwayWaitsForThem() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().load("counter")) {
            player.frame(1, Event.focus(false)).await("(?s)STEP 1 .*PAUSED");
            assertThat(player.pass(60).screen()).contains("STEP 1 ");
            player.frame(5, Event.key(Key.SPACE, Action.PRESS));
            assertThat(Await.until("a step", () -> player.frame(0).screen(), screen -> screen.contains("POINTS 1")))
                    .contains("STEP 2 ");
        }
    }

    @Test
    void restartingAndTheNextGameEachBeginARunAndKeepTheScoreSoFar() throws IOException {
        installSaver();
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).await("POINTS 1");
            player.tap(Key.F5).await("POINTS 0 LUCK \\d+ VISIT 2");
            player.tap(Key.SPACE, Key.SPACE).await("POINTS 2");
            player.tap(Key.F3).await("LEVEL 0");
        }

        assertThat(user.stored("counter"))
                .extracting(RunRecord::score, RunRecord::state)
                .containsExactly(tuple(2L, RunRecord.State.OPEN), tuple(1L, RunRecord.State.LEFT));
    }

    @Test
    void buttonsThatAreStillBeingMashedAtGameOverChooseNothing() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.tap(Key.X).await("GAME OVER");
            for (int i = 0; i < 8; i++) {
                player.tap(Key.SPACE, Key.X).pass(10);
            }
            assertThat(player.screen()).contains("GAME OVER");
            player.pass(60).tap(Key.SPACE).await("VISIT 2");
        }
    }

    @Test
    void aRunWithAChosenSeedIsNotRanked() throws IOException {
        install(PluginJar.counter());
        Session.Options seeded = new Session.Options(Optional.empty(), Permissions.OWNER, OptionalLong.of(7));
        try (Player player = user.player(seeded).play("counter")) {
            player.tap(Key.SPACE, Key.X).await("Not ranked");
        }
        assertThat(user.stored("counter")).isEmpty();
    }

    @Test
    void whereTheLowestScoreWinsOnlyFinishedRunsAreRanked() throws IOException {
        install(PluginJar.counter("\"Counter\")", "\"Counter\").withLowestScoreWins().withScreen(400, 120)"));
        try (Player player = user.player()) {
            player.play("counter").tap(Key.SPACE, Key.SPACE, Key.X).await("RANK 1");
            player.tap(Key.F5).await("VISIT 2");
            player.tap(Key.F5).await("VISIT 3");
            player.tap(Key.SPACE, Key.X).await("RANK 1");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(1L, 2L);
    }

    @Test
    void aScreenshotIsSavedAndItsPlaceIsShown() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.tap(Key.F8).await("Saved");
        }
        assertThat(user.files("captures"))
                .singleElement()
                .satisfies(
                        png -> assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(640));
    }
}
