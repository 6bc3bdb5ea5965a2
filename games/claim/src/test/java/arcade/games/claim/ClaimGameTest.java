package arcade.games.claim;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.testing.GameTester;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ClaimGameTest {
    private final ClaimGame plugin = new ClaimGame();
    private GameTester game;
    private ClaimGame run;
    private Marker marker;
    private Cell home;

    private void begin(String mode, int players) {
        game = GameTester.of(plugin).restart(1, mode, players);
        run = Game.playing(plugin);
        marker = run.round().markers().get(0);
        home = marker.node();
        game.stepUntil(run::isPlaying, MINUTE);
    }

    private void begin() {
        begin(ClaimGame.GALLERY, 1);
    }

    @Test
    void aSlowClaimNeverNeedsTwoButtonsAtOnce() {
        begin();
        game.tap(Button.A)
                .tap(Button.UP)
                .step(20)
                .tap(Button.RIGHT)
                .step(20)
                .tap(Button.DOWN)
                .step(20);

        assertThat(game.score()).isEqualTo(Pen.SLOW.pointsPerTile());
    }

    @Test
    void aTapBetweenTwoNodesTurnsAtTheNext() {
        begin();
        game.tap(Button.LEFT).tap(Button.UP).step(20);

        assertThat(marker.node()).isEqualTo(home.next(Direction.LEFT, 2).next(Direction.UP, 2));
    }

    @Test
    void aTapBackAlongTheBorderReturnsToTheLastNode() {
        begin();
        game.tap(Button.LEFT).step(2).tap(Button.RIGHT).step(30);

        assertThat(marker.node()).isEqualTo(home);
    }

    @Test
    void aDirectionLeftHeldDoesNotMoveTheNextLife() {
        begin();
        game.press(Button.UP).step(20).press(Button.DOWN).release(Button.UP).step(20);
        game.stepUntil(() -> run.lives() < ClaimGame.LIVES, MINUTE).press(Button.UP);
        game.stepUntil(run::isPlaying, MINUTE).step(30);

        assertThat(marker.node()).isEqualTo(home);
    }

    @Test
    void theFuseHissesUntilItKills() {
        begin();
        game.tap(Button.UP).stepUntil(() -> game.texts().contains("BURNT!"), MINUTE);

        assertThat(game.takeSounds()).containsSubsequence(Sound.loop(Sounds.HISS), Sound.stop(Sounds.HISS));
    }

    @Test
    void twoPlayersWhoAreHitAtOnceLoseOneLife() {
        begin(ClaimGame.GALLERY, 2);
        game.press(Button.UP, 1)
                .press(Button.UP, 2)
                .step()
                .release(Button.UP, 1)
                .release(Button.UP, 2);
        game.stepUntil(() -> !run.isPlaying(), MINUTE);

        assertThat(run.round().markers()).allMatch(Marker::isHit);
        assertThat(run.lives()).isEqualTo(ClaimGame.LIVES - 1);
    }

    @Test
    void aHitInADuelStopsOnlyThatMarkerAndOnlyForAWhile() {
        begin(ClaimGame.DUEL, 2);
        game.tap(Button.RIGHT).stepUntil(marker::isHit, MINUTE);
        Marker rival = run.round().markers().get(1);
        Cell before = rival.node();
        game.tap(Button.UP, 2).step(Duel.WAIT);

        assertThat(rival.node()).isEqualTo(before.next(Direction.UP, 2));
        assertThat(marker.isHit()).isFalse();
        assertThat(marker.node()).isEqualTo(home);
    }

    @Test
    void theComputerBeatsAPlayerWhoDoesNothing() {
        BotRun<ClaimGame> idle = BotRun.unseen(plugin, player -> now -> Set.of(), 1, ClaimGame.DUEL, 1);
        idle.playUntil(now -> false, 5 * MINUTE);

        assertThat(((Duel) idle.game().mode()).wins(2)).isEqualTo(Duel.ROUNDS_TO_WIN);
        assertThat(idle.tester().standings())
                .hasValueSatisfying(standings -> assertThat(standings.hasWon(1)).isFalse());
    }

    @Test
    void partingTwoTanglesMultipliesLaterPoints() {
        begin();
        Round round = run.round();
        round.foes().clear();
        for (int x : new int[] {100, 500}) {
            round.foes().add(new Tangle(round.field(), new Tangle.Build(0, 0, 20, 1), run.random(), x, 100));
        }
        game.press(Button.UP).stepUntil(() -> run.level() == 2, MINUTE).release(Button.UP);
        game.stepUntil(run::isPlaying, MINUTE);
        game.tap(Button.UP).step(10).tap(Button.RIGHT).step(10).tap(Button.DOWN).step(10);

        assertThat(game.score()).isEqualTo(2L * Pen.FAST.pointsPerTile());
    }

    @Test
    void eachPercentBeyondTheGoalAddsToTheBonus() {
        BotRun<ClaimGame> bot = BotRun.unseen(plugin, ClaimBot::new, 3, ClaimGame.GALLERY, 1);
        bot.playUntil(now -> now.phase() == ClaimGame.Phase.REVEAL, 10 * MINUTE);
        int beyond = bot.game().round().field().percent() - new Level(1).goal();
        long before = bot.tester().score();
        bot.playUntil(now -> now.level() == 2, 10 * MINUTE);

        assertThat(beyond).isPositive();
        assertThat(bot.tester().score() - before).isEqualTo(500 + Gallery.BONUS_PER_PERCENT * beyond);
    }

    @Test
    void twoPlayersShareTheBonus() {
        BotRun<ClaimGame> bots = BotRun.unseen(plugin, ClaimBot::new, 3, ClaimGame.GALLERY, 2);
        bots.playUntil(now -> now.level() == 2, 10 * MINUTE);

        assertThat(bots.game().level()).isEqualTo(2);
        assertThat(bots.game().pointsOf(1) + bots.game().pointsOf(2))
                .isEqualTo(bots.tester().score());
    }

    @Test
    void theBotUncoversEveryPictureSeesTheEndingAndGoesOn() {
        BotRun<ClaimGame> bot = BotRun.unseen(plugin, ClaimBot::new, 1, ClaimGame.GALLERY, 1);
        bot.playUntil(now -> now.phase() == ClaimGame.Phase.ENDING, 30 * MINUTE);
        assertThat(bot.game().phase()).isEqualTo(ClaimGame.Phase.ENDING);

        bot.playUntil(ClaimGame::isPlaying, 31 * MINUTE);
        assertThat(bot.game().level()).isEqualTo(Picture.ALL.size() + 1);
    }

    @Test
    void everyFieldAndTheEndingDrawWithNothingMissing() {
        begin();
        while (run.level() < Picture.ALL.size()) {
            run.levelUp();
            run.mode().start();
            game.step().pixels();
        }
        run.showEnding();
        game.step().pixels();

        assertThat(game.problems()).isEmpty();
    }

    @Test
    void eachLevelIsHarderThanTheLastAndTheFirstBeginsWithoutSparks() {
        assertThat(new Level(1).sparks(MINUTE / 2)).isZero();
        for (int number = 1; number < 50; number++) {
            Level level = new Level(number);
            Level next = new Level(number + 1);
            assertThat(next.tangle().pace()).isGreaterThan(level.tangle().pace());
            assertThat(next.sparkSpeed()).isGreaterThan(level.sparkSpeed()).isLessThan(Pen.FAST.speed());
        }
    }

    @Test
    void aMarkerAtTheBottomIsClearOfTheRowWhereTheCabinetSaysThatItWaits() {
        begin();
        List<Sprite> markers = game.drawables(Sprite.class).stream()
                .filter(sprite -> sprite.path().equals("marker"))
                .toList();

        assertThat(home.row()).isEqualTo(Field.ROWS - 1);
        assertThat(markers).singleElement().matches(sprite -> sprite.y() + Art.SIZE <= Footer.TOP);
    }
}
