package arcade.games.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class BricksGameTest {
    private final BricksGame plugin = new BricksGame();
    private final GameTester tester = GameTester.of(plugin, 1);
    private final BricksGame game = Game.playing(plugin);

    private double paddleX() {
        return game.court().paddle().centerX();
    }

    @Test
    void thePressThatClosesTheReadyScreenDoesNotServe() {
        tester.tap(Button.A).step();
        assertThat(game.court().isServing()).isTrue();
        tester.tap(Button.A);
        assertThat(game.court().isServing()).isFalse();
    }

    @Test
    void thePaddleFollowsTheMouseOrTheButtonsWhicheverWasUsedLast() {
        tester.tap(Button.START).send(Event.mouseMove(200, 50)).step();
        assertThat(paddleX()).isEqualTo(200);
        tester.press(Button.RIGHT).step(10).release(Button.RIGHT).step(10);
        assertThat(paddleX()).isBetween(230.0, 260.0);
        tester.send(Event.mouseMove(9999, -5)).step();
        assertThat(paddleX()).isEqualTo(Wall.RIGHT - Paddle.NORMAL / 2.0);
    }

    @Test
    void aClickServes() {
        tester.tap(Button.START)
                .send(Event.mouseButton(MouseButton.LEFT, true, 320, 50))
                .step();
        assertThat(game.court().isServing()).isFalse();
    }

    @Test
    void aLostBallCostsALifeAndThePowersButNotTheProgress() {
        tester.tap(Button.START).tap(Button.A).stepUntil(() -> game.score() > 0, 200);
        game.court().grant(Power.WIDE);
        game.court().balls().get(0).place(100, 400);
        tester.step();
        int standing = game.court().wall().standing();
        tester.stepUntil(() -> game.court().isServing(), 200);

        assertThat(game.lives()).isEqualTo(BricksGame.LIVES - 1);
        assertThat(game.court().has(Power.WIDE)).isFalse();
        assertThat(game.court().wall().standing()).isEqualTo(standing);
    }

    @Test
    void aLifeCapsuleGivesALife() {
        tester.tap(Button.START);
        game.court().grant(Power.LIFE);
        tester.step();
        assertThat(game.lives()).isEqualTo(BricksGame.LIVES + 1);
    }

    @Test
    void clearingALevelWithoutLosingALifeDoublesItsBonus() {
        BotRun<BricksGame> run = new BotRun<>(new BricksGame(), new BricksBot(), 1);
        run.playUntil(each -> each.court().isCleared(), 20_000).tester().step(20);
        assertThat(run.tester().texts()).contains("FLAWLESS!", "BONUS " + 2 * BricksGame.LEVEL_BONUS);
    }
}
