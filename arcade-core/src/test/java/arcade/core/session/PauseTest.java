package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.PadButton;
import arcade.api.Pixels;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.fixtures.Puppets;
import arcade.core.store.RunRecord;
import arcade.runtime.render.Rasteriser;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PauseTest extends InProcessTest {
    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter(
                "\"Counter\")",
                "\"Counter\").withDescription(\"Count up.\").withControl(\"Add one\", Button.A)",
                "1200",
                "120000"));
    }

    private static Player playLong(Player player) {
        player.play("counter").tap(Key.SPACE).runUntil("STEP \\d{4}");
        return player;
    }

    @Test
    void aMouseAlonePausesByAButtonThatShowsAtItsFirstMoveAndWhileItRestsInTheCorner() {
        try (Player player = user.player().play("counter")) {
            assertThat(player.pass(60).screen()).doesNotContain("Pause");
            assertThat(player.frame(1, Event.mouseMove(300, 200)).screen()).contains("Pause");
            assertThat(player.pass(150).frame(1, Event.mouseMove(310, 200)).screen())
                    .doesNotContain("Pause");

            assertThat(player.frame(1, Event.mouseMove(630, 4)).pass(300).screen())
                    .contains("Pause");
            player.click("Pause").await("How to play");
            assertThat(player.click("Resume").pass(60).screen()).doesNotContainIgnoringCase("Pause");
        }
    }

    @Test
    void clicksInTheCornerAreTheGamesWhileThePauseButtonIsHidden() throws IOException {
        install(new Puppets()
                .add("Clicker", "public void handleEvent(Event e) { if (e.pressed(MouseButton.LEFT)) score++; }")
                .jar());
        try (Player player = user.player().play("clicker")) {
            player.frame(1, Event.mouseMove(300, 200)).pass(150);
            for (int i = 0; i < 5; i++) {
                player.click(630, 4).pass(15);
            }
            player.await("POINTS 5");
            player.pass(60).click(630, 4).await("How to play");
            player.click("Resume").pass(30).await("POINTS 5");
        }
    }

    @Test
    void howToPlayNamesTheBoundKeyOrThePadsButton() throws IOException {
        user.writeSettings("[keys.player1]\na = \"LeftControl\"\n");
        try (Player player = user.player().play("counter")) {
            player.tap(Key.ESCAPE).choose("How to play").await("(?s)Count up.*highest score.*Add one\nLCtrl");
            player.tap(PadButton.DOWN).await("Add one\nSouth");
        }
    }

    @Test
    void promptsNameATouchScreensButtonsForAsLongAsItShowsThem() {
        try (Player player = user.player().play("counter")) {
            player.frame(1, Event.padConnected(15, "touch screen"))
                    .tap(Key.ESCAPE)
                    .await("Resume\nBack");
            player.click("How to play").await("Count up");
            assertThat(player.screen()).doesNotContain("South", "Space");
            player.tap(Key.ESCAPE).click("Menu").await("OK choose");
            player.tap(PadButton.RIGHT).await("South choose");
            player.frame(1, Event.padDisconnected(15)).tap(Key.RIGHT).await("Enter choose");
        }
    }

    @Test
    void restartingALongRunAsksAndTheSameKeyAgainIsAYes() {
        try (Player player = playLong(user.player())) {
            player.tap(Key.F5).await("END THIS RUN");
            player.tap(Key.ENTER).await("(?s)POINTS 1 .*VISIT 1.*PAUSED");
            player.tap(Key.F5, Key.F5).await("POINTS 0 .*VISIT 2");
        }
    }

    @Test
    void theWayOutSuspendsWithoutAskingAndEndingAsks() {
        try (Player player = playLong(user.player())) {
            assertThat(player.tap(Key.ESCAPE).screen()).doesNotContain("Quit", "End the run", "Next game");
            player.choose("Menu").act("CONTINUE").await("PAUSED");
            player.tap(Key.ESCAPE)
                    .choose("More")
                    .choose("End the run")
                    .choose("Yes")
                    .await("BEST SCORES");
            user.awaitBest("counter", run -> run.state() == RunRecord.State.LEFT);
        }
    }

    @Test
    void aKioskHasAWayOutAndAsksAsThatEndsTheRun() {
        try (Player player = playLong(user.player(ServiceTest.KIOSK))) {
            player.tap(Key.F3).await("END THIS RUN");
            player.tap(Key.ESCAPE, Key.ESCAPE).choose("Menu").choose("Yes").await("BEST SCORES");
        }
    }

    @Test
    void theWaitAfterADisplaySwitchLeavesEveryPartOfTheBottomRowInViewInTurn() {
        try (Player player = user.player().play("counter")) {
            player.session.displayChanged(List.of());
            player.await("PAUSED");
            Pixels first = Rasteriser.draw(player.scene());
            Pixels later = Rasteriser.draw(player.pass(200).scene());
            for (int x = 0; x < first.width(); x++) {
                assertThat(List.of(first.argb(x, 368), later.argb(x, 368))).contains(Color.BLACK.argb());
            }
        }
    }
}
