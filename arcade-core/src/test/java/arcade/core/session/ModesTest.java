package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.Rect;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.input.Bindings;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.settings.Settings;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.step.ModeChoice;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModesTest extends InProcessTest {
    private static final String MODES =
            "\"Counter\").withControl(\"Score\", Button.A).withCover(\"cover\").withColor(Color.rgb(0x20C0F0))"
                    + ".withMode(GameMode.of(\"solo\", \"Marathon\").withPlayers(1, 2))"
                    + ".withMode(GameMode.of(\"sprint\", \"Sprint\").withJudging(GameMode.Judging.LOWEST_SCORE))"
                    + ".withMode(GameMode.of(\"duel\", \"Duel\").withPlayers(2, 4).withJudging(GameMode.Judging.WINNER))";
    private static final String STANDINGS =
            "int last = 1; public Optional<Standings> getStandings() { long[] all = new long[context.players()];"
                    + " all[last - 1] = score; return Optional.of(Standings.of(all).withWinner(last)); }";

    private void installModes(String more) throws IOException {
        install(
                PluginJar.counter(
                        "\"Counter\")", MODES + more,
                        "int visit;", "int visit; " + STANDINGS,
                        "if (event.pressed(Button.A)) score++;",
                                "if (event.pressed(Button.A)) { score++; last = ((ButtonEvent) event).player(); }",
                        "typed = \"\";", "typed = context.mode() + context.players(); last = 1;",
                        "List.of(Resource.tones(",
                                "List.of(Resource.picture(\"cover\", Pixels.of(1, 1, new int[] {0xFFFF0080})), Resource.tones("));
    }

    private static Key secondPlayers(Button button) {
        return Bindings.defaults().keys(2, button).get(0);
    }

    @Test
    void theStartCardShowsCoverModesAndEachPlayersKeysAndTheGameGetsTheChoice() throws IOException {
        installModes("");
        try (Player player = user.player()) {
            Await.until(
                    "the cover in the menu",
                    () -> Rasteriser.draw(player.frame(1).scene()).argb(320, 160) == 0xFFFF0080);
            assertThat(player.scene().drawables())
                    .anyMatch(each -> each instanceof Rect rect && rect.color().equals(Color.rgb(0x20C0F0)));
            player.act("PLAY").await("(?s)► Marathon.*Sprint.*Duel.*1 PLAYER");
            assertThat(Rasteriser.draw(player.scene()).argb(170, 160)).isEqualTo(0xFFFF0080);

            player.tap(Key.UP, Key.RIGHT)
                    .await("(?s)► Duel.*3 PLAYERS.*\n" + Bindings.defaults().label(2, Button.A) + "\n.*P3");
            player.tap(Key.ENTER).await("TYPED duel3");
            player.tap(Key.F5).await("(?s)VISIT 2.*TYPED duel3");
            player.tap(Key.ESCAPE).choose("More").choose("Change mode").await("(?s)► Duel.*3 PLAYERS");
            player.click("Sprint").await("(?s)► Sprint.*1 PLAYER");
            player.tap(Key.ESCAPE).await("BEST SCORES");
        }
    }

    @Test
    void aDuelIsContinuedInItsModeEndsWithItsWinnerAndEntersNoTable() throws IOException {
        installModes("");
        try (Player player = user.player()) {
            player.load("counter").tap(Key.UP, Key.ENTER).await("TYPED duel2");
            player.tap(Key.SPACE).await("POINTS 1");
        }
        try (Player player = user.player()) {
            player.act("CONTINUE").await("(?s)TYPED duel2.*PAUSED");
            player.tap(secondPlayers(Button.A), Key.X).await("(?s)Player 2 wins!.*★ Player 2 +2.*Rematch");
            assertThat(player.screen()).doesNotContain("RANK");
            Replay replay = player.host.runs().get(0).replay();
            assertThat(ReplayFile.decode(ReplayFile.encode(replay), List.of()))
                    .extracting(Replay::start, Replay::otherPlayers)
                    .containsExactly(replay.start(), List.of("Player 2"));

            player.pass(200).down(Key.BACKSPACE).await("STEP 1 ");
            player.up(Key.BACKSPACE).await("PAUSED");
            player.tap(Key.SPACE, Key.X).await("★ " + Settings.defaults().player() + " +1");
        }
        assertThat(user.stored("counter")).isEmpty();
    }

    @Test
    void eachModeNumberOfPlayersAndRulesVersionHasItsOwnVerifiedTable() throws IOException {
        installModes("");
        try (Player player = user.player()) {
            InstalledPlugin game = player.host.catalog().listing().game("counter");
            for (ModeChoice choice : ModeChoice.all(game.header()).subList(0, 3)) {
                player.session.play(game, choice);
                player.await("TYPED " + choice.mode() + choice.players());
                player.tap(Key.SPACE, Key.X).await("RANK 1");
            }
        }
        installModes(".withRulesVersion(2)");
        try (Player player = user.player()) {
            player.load("counter").tap(Key.ENTER).await("TYPED solo1");
            player.tap(Key.SPACE, Key.X).await("RANK 1");
            assertThat(user.awaitVerified("counter", 4))
                    .extracting(RunRecord::table)
                    .extracting(ScoreTable::rules, ScoreTable::mode, ScoreTable::players, ScoreTable::lowestWins)
                    .containsExactly(
                            tuple(0, "solo", 1, false),
                            tuple(0, "solo", 2, false),
                            tuple(0, "sprint", 1, true),
                            tuple(2, "solo", 1, false));

            player.pass(200).tap(Key.ESCAPE).act("SCORES").await("(?s)Marathon\n.*clean runs ►.* 1  ");
            player.tap(Key.RIGHT).await("Marathon for 2");
            player.tap(Key.LEFT, Key.LEFT).await("(?s)Sprint.*earlier rules.* 1  ");
        }
    }

    @Test
    void aModeWhoseScoreIsATimeShowsItSoAtGameOverInTheMenuAndInItsTable() throws IOException {
        install(PluginJar.counter(
                "\"Counter\")",
                "\"Counter\").withMode(GameMode.of(\"lap\", \"Lap\").withJudging(GameMode.Judging.LOWEST_SCORE)"
                        + ".withScoreFormat(GameMode.ScoreFormat.TIME))",
                "score++;",
                "score += 83_456;"));
        try (Player player = user.player()) {
            player.load("counter").await("The quickest time");
            player.tap(Key.ENTER).await("POINTS 0");
            player.tap(Key.SPACE, Key.X).await("(?s)TIME 1:23.45.*RANK 1");
            player.pass(200).choose("Play again").await("POINTS 0");
            player.tap(Key.SPACE, Key.SPACE, Key.X).await("(?s)TIME 2:46.91.*1:23.45 behind");
            player.pass(200).tap(Key.ESCAPE).await("(?s)BEST SCORES.*1:23.45.*2:46.91");
            player.act("SCORES").await(" 2  .* 2:46.91");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(83_456L, 166_912L);
    }

    @Test
    void playersJoinByTheirOwnButtonPickTheirNameAndAreTallied() throws IOException {
        installModes("");
        user.writeSettings("player = \"Ada\"\n");
        try (Player player = user.player()) {
            player.host.players().add("Bob");
            player.load("counter").await("(?s)1 PLAYER.*P2: \\S+ to join");
            player.tap(secondPlayers(Button.A), secondPlayers(Button.RIGHT))
                    .await("(?s)► Marathon.*2 PLAYERS.*◄ Bob ►");
            player.click("P3: join by pad").await("(?s)► Duel.*3 PLAYERS");
            player.tap(Key.LEFT, Key.ENTER).await("TYPED duel2");
            player.tap(secondPlayers(Button.A), Key.X).await("(?s)Bob wins!.*Ada +0 +0 wins.*★ Bob +1 +1 win");
            player.pass(200).choose("Rematch").await("POINTS 0");
            player.tap(secondPlayers(Button.A), Key.X).await("★ Bob +1 +2 wins");
            player.pass(200).down(Key.BACKSPACE).await("STEP 1 ");
            player.up(Key.BACKSPACE).await("PAUSED");
            player.tap(Key.SPACE, Key.X).await("(?s)★ Ada +1 +1 win.*Bob +0 +1 win");
        }
    }

    @Test
    void aClickLeavesTheStartCard() throws IOException {
        installModes("");
        try (Player player = user.player()) {
            player.click("PLAY").await("to start");
            player.click("×").await("BEST SCORES");
        }
    }

    @Test
    void theDailyChallengeOpensOnARankedModeAfterADuel() throws IOException {
        installModes("");
        try (Player player = user.player()) {
            player.load("counter").tap(Key.UP, Key.ENTER).await("TYPED duel2");
            player.tap(Key.ESCAPE).choose("Menu").act("DAILY").await("(?s)► Marathon.*DAILY CHALLENGE");
        }
    }

    @Test
    void theStartCardNamesNoKeyOrPadButtonOnATouchScreen() throws IOException {
        installModes("");
        try (Player player = user.player()) {
            player.load("counter").frame(1, Event.padConnected(15, "touch screen"));
            player.await("(?s)join by pad.*Back menu");
            assertThat(player.screen()).contains("OK to start").doesNotContain("South", "Space");
        }
    }
}
