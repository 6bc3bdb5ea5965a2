package arcade.games.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BricksGameTest {
    private static final int MINUTE = 60 * Game.SECOND;

    private final BricksGame plugin = new BricksGame();

    private GameTester start(String mode, int players) {
        return GameTester.of(plugin).restart(1, mode, players).step();
    }

    private BricksGame game() {
        return Game.playing(plugin);
    }

    private Paddle paddle(int player) {
        return game().court().paddles().get(player - 1);
    }

    @Test
    void thePaddleFollowsTheMouseOrTheButtonsWhicheverWasUsedLast() {
        GameTester tester = start("journey", 1).send(Event.mouseMove(200, 50)).step();
        assertThat(paddle(1).centerX()).isEqualTo(200);
        tester.press(Button.RIGHT).step(10).release(Button.RIGHT).step(10);
        assertThat(paddle(1).centerX()).isBetween(230.0, 260.0);
        tester.send(Event.mouseMove(9999, -5)).step();
        assertThat(paddle(1).centerX()).isEqualTo(Wall.RIGHT - Paddle.NORMAL / 2.0);
    }

    @Test
    void eachOfTwoMovesAndServesTheirOwnAndTheMouseIsTheFirsts() {
        GameTester tester = start("journey", 2);
        double first = paddle(1).centerX();
        tester.press(Button.RIGHT, 2).step(40).tap(Button.A, 2);
        assertThat(paddle(1).centerX()).isEqualTo(first);
        assertThat(paddle(2).centerX()).isEqualTo(Wall.RIGHT - Paddle.NORMAL / 2.0);
        assertThat(game().court().balls()).extracting(Ball::isRiding).containsExactly(true, false);

        tester.send(Event.mouseButton(MouseButton.LEFT, true, 320, 50)).step();
        assertThat(game().court().balls()).noneMatch(Ball::isRiding);
    }

    @Test
    void aLostBallCostsALifeAndThePowersButNotTheProgress() {
        GameTester tester = start("journey", 1).tap(Button.A).stepUntil(() -> game().score() > 0, 200);
        Court court = game().court();
        court.grant(Power.WIDE, paddle(1));
        court.balls().get(0).place(100, 400);
        tester.step();
        int standing = court.wall().standing();
        tester.stepUntil(court::hasBalls, 200);

        assertThat(game().lives()).isEqualTo(ClassicGame.LIVES - 1);
        assertThat(court.powers().has(Power.WIDE)).isFalse();
        assertThat(court.wall().standing()).isEqualTo(standing);
    }

    @Test
    void lifeCapsulesGiveLivesUpToTheCap() {
        GameTester tester = start("journey", 1);
        List<Integer> lives = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            game().court().grant(Power.LIFE, paddle(1));
            tester.step();
            lives.add(game().lives());
        }
        assertThat(lives).containsExactly(4, ClassicGame.MAX_LIVES, ClassicGame.MAX_LIVES);
    }

    @Test
    void aWallsBonusIsDoubledUnlessALifeWasLostOnIt() {
        GameTester tester = start("journey", 1);
        game().court().balls().get(0).serve();
        game().court().balls().get(0).place(100, 400);
        tester.step(2 * Game.SECOND);
        game().court().wall().clearFrom(0);
        assertThat(tester.step(20).texts()).contains("CLEAR!", "BONUS 500");

        tester.stepUntil(() -> game().level() == 2, 200);
        game().court().wall().clearFrom(0);
        assertThat(tester.step(20).texts()).contains("FLAWLESS!", "BONUS 2000");
    }

    @Test
    void theEndingPaysForTheLivesLeftAndEndsTheRun() {
        GameTester tester = start("journey", 2);
        while (game().level() < Level.values().length) {
            game().levelUp();
        }
        game().court().wall().clearFrom(0);
        tester.step(8 * Game.SECOND);
        assertThat(tester.texts()).contains("THE LAST WALL IS DOWN", "BONUS FOR LIVES 3 × 10000");

        tester.stepUntil(tester::isOver, Ending.STEPS);
        assertThat(tester.standings()).contains(Standings.of(21_000, 21_000));
        assertThat(tester.takeSounds()).extracting(Sound::path).containsSubsequence(Music.FINALE, Jingles.VICTORY);
        assertThat(tester.problems()).isEmpty();
    }

    @Test
    void aWallThatIsPushedOverTheLineCostsALifeAndItsLowerHalf() {
        GameTester tester = start("descent", 1).tap(Button.A);
        Court court = game().court();
        court.wall().set(new Cell(0, Descent.ROWS - 1), Brick.RED);
        for (int step = 0; game().lives() == ClassicGame.LIVES; step++) {
            assertThat(step).isLessThanOrEqualTo(Descent.rowSteps(1, 1));
            court.balls().get(0).placeCenter(540, 300);
            tester.step();
        }

        assertThat(tester.texts()).contains("OVER THE LINE");
        assertThat(court.wall().reaches(Descent.ROWS / 2)).isFalse();
        assertThat(court.wall().standing()).isPositive();
    }

    @Test
    void twoBotsBreakEveryWallAndBeatTheWardenWithNoBallEverInsideABrick() {
        BotRun<BricksGame> run = BotRun.unseen(plugin, BricksBot::new, 1, "journey", 2);
        run.playUntil(game -> hasStuckBall(game.court()), 20 * MINUTE);

        assertThat(run.tester().isOver()).isTrue();
        assertThat(game().court().warden())
                .hasValueSatisfying(warden -> assertThat(warden.health()).isZero());
    }

    @Test
    void theEndlessWallBeatsABotInTheEndWithNoBallEverInsideABrick() {
        BotRun<BricksGame> run = BotRun.unseen(plugin, BricksBot::new, 1, "descent", 1);
        run.playUntil(game -> hasStuckBall(game.court()), 30 * MINUTE);

        assertThat(run.tester().isOver()).isTrue();
        assertThat(game().level()).isGreaterThan(9);
    }

    private static boolean hasStuckBall(Court court) {
        for (Ball ball : court.balls()) {
            for (Cell cell : Wall.cellsUnder(ball)) {
                Brick brick = court.wall().get(cell);
                if (Wall.isFrame(cell) || (brick != Brick.NONE && brick != Brick.PORTAL && !ball.isGhost())) {
                    return true;
                }
            }
        }
        return false;
    }

    @Test
    void aTerminalsKeystrokesAloneClearThreeWalls() {
        BotRun.unseen(plugin, BricksBot::typing, 1, "journey", 1).playUntil(game -> game.level() == 4, 10 * MINUTE);

        assertThat(game().level()).isEqualTo(4);
    }
}
