package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.PadButton;
import arcade.core.pages.Options;
import arcade.core.store.RunRecord;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class MenuIT extends UserTest {
    @Test
    void aDroppedJarAppearsInTheOpenMenuAndARemovedOneGoes() throws IOException {
        try (Seat seat = new Seat(user)) {
            seat.parts.catalog().watch();
            byte[] whole = PluginJar.counter("\"Counter\")", "\"Abacus\")").bytes();
            Path jar = Files.createDirectories(user.lib()).resolve("new.jar");

            Files.write(jar, Arrays.copyOf(whole, whole.length / 2));
            seat.await("new.jar: it is truncated");
            Files.write(jar, whole);
            seat.await("Abacus");
            assertThat(seat.screen()).doesNotContain("truncated");
            Files.delete(jar);
            Await.until("it to go", () -> seat.frame(1).screen(), screen -> !screen.contains("Abacus"));
        }
    }

    @Test
    void aMenuUnderADialogIsNotDrawnAgainUntilItChanges() {
        try (Seat seat = new Seat(user)) {
            seat.act("SETTINGS").await("Volume");
            Await.until("a still menu", () -> {
                Drawable ground = seat.scene().drawables().get(0);
                return seat.pass(60).scene().drawables().get(0) == ground;
            });
            seat.parts.settings().update(now -> now.withPlayer("Zoé"));
            assertThat(seat.frame(1).screen()).contains("♦ Zoé");
        }
    }

    @Test
    void aRunGoesOnWhenItsJarIsOverwritten() throws IOException {
        Path jar = install(PluginJar.counter("score++", "score += new Object() { int one = 1; }.one"));
        try (Seat seat = new Seat(user).play("counter")) {
            Files.writeString(jar, "no longer a JAR");
            seat.tap(Key.SPACE).await("POINTS 1");
        }
    }

    @Test
    void theMouseAloneStartsAGame() throws IOException {
        install(PluginJar.counter("\"Counter\")", "\"Abacus\")"));
        try (Seat seat = new Seat(user)) {
            seat.click("SCORES").await("Table");
            seat.frame(1, Event.mouseButton(MouseButton.RIGHT, true, 0, 0))
                    .frame(1)
                    .click("PLAY")
                    .await("STEP");
        }
    }

    @Test
    void aPadAloneEntersANameThatIsKept() {
        try (Seat seat = new Seat(user)) {
            seat.frame(1, Event.padConnected(0, "pad"))
                    .tap(PadButton.RIGHT, PadButton.RIGHT, PadButton.SOUTH)
                    .await("YOUR NAME");
            seat.tap(
                    PadButton.RIGHT, PadButton.SOUTH, PadButton.DOWN, PadButton.SOUTH, PadButton.SOUTH, PadButton.EAST);
            seat.tap(PadButton.START).await("♦ BL\n");
        }
        try (Seat again = new Seat(user)) {
            assertThat(again.screen()).contains("♦ BL\n");
        }
    }

    @Test
    void textEntryTakesTypedLettersAndGivesAPadAKeyboard() throws IOException {
        install(PluginJar.counter());
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.C);
            Await.until(
                    "text entry",
                    () -> seat.cabinet.frame(List.of(), true, 1, 1_000_000).textEntry());
            seat.frame(1, Event.key(Key.Z, Action.PRESS), Event.text("é"))
                    .up(Key.Z)
                    .await("TYPED é\\.");
            seat.frame(1, Event.padConnected(0, "pad"))
                    .tap(PadButton.RIGHT, PadButton.SOUTH)
                    .await("TYPED éB\\.");
            assertThat(seat.screen()).contains("POINTS 0", "DEL");
        }
    }

    @Test
    void aRemappedKeyPlaysAndEscStillPauses() throws IOException {
        install(PluginJar.counter());
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.ESCAPE)
                    .choose("Settings")
                    .choose("Controls")
                    .choose("Player 1 keys")
                    .choose("A");
            seat.await("press a key");
            seat.tap(Key.J, Key.ESCAPE).choose("Hotkeys").choose("PAUSE").tap(Key.P);
            seat.tap(Key.ESCAPE, Key.ESCAPE, Key.ESCAPE, Key.ESCAPE, Key.J).await("POINTS 1");
            seat.tap(Key.P).await("PAUSED");
            seat.tap(Key.P, Key.ESCAPE).await("PAUSED");
        }
    }

    @Test
    void losingTheFocusPausesFreezesTheSoundAndReleasesWhatWasHeld() throws IOException {
        install(PluginJar.counter());
        try (Seat seat = new Seat(user).play("counter")) {
            seat.down(Key.LEFT).await("LEFT true");
            assertThat(seat.hearsSomething()).isTrue();
            seat.frame(1, Event.focus(false)).await("PAUSED");
            Await.until(
                    "the last step",
                    () -> seat.frame(1).screen().equals(seat.pass(300).screen()));
            int pausedAt = Integer.parseInt(seat.await("STEP (\\d+)").group(1));
            assertThat(seat.hearsSomething()).isFalse();

            int next = Integer.parseInt(
                    seat.tap(Key.ESCAPE).await("STEP (\\d+).*\nLEFT false").group(1));
            assertThat(next).isBetween(pausedAt + 1, pausedAt + 60);
        }
    }

    @Test
    void aGameThatLoadedWhileThePlayerWasAwayWaitsForThem() throws IOException {
        install(PluginJar.counter());
        try (Seat seat = new Seat(user).load("counter")) {
            seat.frame(1, Event.focus(false)).await("(?s)STEP 1 .*PAUSED");
            assertThat(seat.pass(60).screen()).contains("STEP 1 ");
            seat.frame(5, Event.key(Key.SPACE, Action.PRESS));
            assertThat(Await.until("a step", () -> seat.frame(0).screen(), screen -> screen.contains("POINTS 1")))
                    .contains("STEP 2 ");
        }
    }

    @Test
    void restartingAndTheNextGameEachBeginARunAndKeepTheScoreSoFar() throws IOException {
        install(PluginJar.counter());
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.SPACE).await("POINTS 1");
            seat.tap(Key.F5).await("POINTS 0 LUCK \\d+ VISIT 2");
            seat.tap(Key.SPACE, Key.SPACE).await("POINTS 2");
            seat.tap(Key.F3).await("PRESS START");
        }
        JsonNode scores = user.json("scores", "counter");
        assertThat(scores.findValuesAsText("score")).containsExactly("2", "1");
        assertThat(scores.findValuesAsText("state")).containsExactly("open", "left");
    }

    @Test
    void buttonsThatAreStillBeingMashedAtGameOverChooseNothing() throws IOException {
        install(PluginJar.counter());
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.X).await("GAME OVER");
            for (int i = 0; i < 8; i++) {
                seat.tap(Key.SPACE, Key.X).pass(10);
            }
            assertThat(seat.screen()).contains("GAME OVER");
            seat.pass(60).tap(Key.SPACE).await("VISIT 2");
        }
    }

    @Test
    void aRunWithAChosenSeedIsNotRanked() throws IOException {
        install(PluginJar.counter());
        Options seeded = new Options(Optional.empty(), Optional.empty(), OptionalLong.of(7), false);
        try (Seat seat = new Seat(user, seeded).play("counter")) {
            seat.tap(Key.SPACE, Key.X).await("Not ranked");
        }
        assertThat(user.stored("counter")).isEmpty();
    }

    @Test
    void whereTheLowestScoreWinsOnlyFinishedRunsAreRanked() throws IOException {
        install(PluginJar.counter("\"Counter\")", "\"Counter\").withLowestScoreWins().withScreen(400, 120)"));
        try (Seat seat = new Seat(user)) {
            seat.play("counter").tap(Key.SPACE, Key.SPACE, Key.X).await("RANK 1");
            seat.tap(Key.F5).await("VISIT 2");
            seat.tap(Key.F5).await("VISIT 3");
            seat.tap(Key.SPACE, Key.X).await("RANK 1");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(1L, 2L);
    }

    @Test
    void aScreenshotIsSavedAndItsPlaceIsShown() throws IOException {
        install(PluginJar.counter());
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.F8).await("Saved");
        }
        assertThat(user.files("captures"))
                .singleElement()
                .satisfies(
                        png -> assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(640));
    }
}
