package arcade.games.claim;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class ClaimGameTest {
    private final ClaimGame plugin = new ClaimGame();
    private final GameTester game = GameTester.of(plugin);
    private final ClaimGame run = Game.playing(plugin);
    private final Marker marker = run.round().marker();
    private final Cell home = marker.node();

    private void begin() {
        game.tap(Button.A).stepUntil(run::isPlaying, MINUTE);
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
    void partingTwoTanglesMultipliesLaterPoints() {
        begin();
        Round round = run.round();
        round.tangles().clear();
        for (int x : new int[] {100, 500}) {
            round.tangles().add(new Tangle(round.field(), 0, 0, run.random(), x, 100));
        }
        game.press(Button.UP).stepUntil(() -> run.level() == 2, MINUTE).release(Button.UP);
        game.stepUntil(run::isPlaying, MINUTE);
        game.tap(Button.UP).step(10).tap(Button.RIGHT).step(10).tap(Button.DOWN).step(10);

        assertThat(game.score()).isEqualTo(2L * Pen.FAST.pointsPerTile());
    }

    @Test
    void eachPercentBeyondTheGoalAddsToTheBonus() {
        BotRun<ClaimGame> bot = new BotRun<>(new ClaimGame(), new ClaimBot(), 3);
        bot.playUntil(g -> g.round().field().percent() >= Round.GOAL, 10 * MINUTE);
        int beyond = bot.game().round().field().percent() - Round.GOAL;
        long before = bot.tester().score();
        bot.playUntil(g -> g.level() == 2, 10 * MINUTE);

        assertThat(beyond).isPositive();
        assertThat(bot.tester().score() - before).isEqualTo(500 + ClaimGame.BONUS_PER_PERCENT * beyond);
    }
}
