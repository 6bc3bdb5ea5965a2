package arcade.games.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.SeededRandom;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class BallTest extends CourtFixture {
    @Test
    void theBallRidesThePaddleUntilItServesItself() {
        court = new Court(new Wall(Brick.parse(SPARE)), 1, 1, SeededRandom.of(1));
        paddle().moveTo(200);
        step(Court.SERVE_STEPS);
        assertThat(ball().centerX()).isEqualTo(200);
        step(2);
        assertThat(court.isInPlay()).isTrue();
        assertThat(ball().centerX()).isGreaterThan(200);
    }

    @Test
    void theFartherFromThePaddlesMiddleTheFlatterTheReturn() {
        List<Double> slants = new ArrayList<>();
        for (int offset : new int[] {-38, -24, -10, 0, 10, 24, 38}) {
            dropAt(paddle().centerX() + offset);
            assertThat(ball().dy()).isNegative();
            slants.add(ball().slant());
        }
        assertThat(slants).isSorted().doesNotHaveDuplicates();
        assertThat(slants.get(0)).isLessThan(-55);
        assertThat(slants.get(3)).isCloseTo(Ball.STEEPEST, within(0.01));
        assertThat(slants.get(6)).isGreaterThan(55);
    }

    @Test
    void aTipKeepsTheChainAndTheMiddleHalvesIt() {
        court = court("rrrrrrrrrr.....", 1);
        for (int column = 0; column < 8; column++) {
            strike(column, 0);
        }
        assertThat(points()).isEqualTo(4 * 10 + 4 * 20);
        dropAt(paddle().x() + 4);
        assertThat(court.multiplier()).isEqualTo(3);
        dropAt(paddle().centerX());
        assertThat(court.multiplier()).isEqualTo(2);
    }

    @Test
    void speedRisesWithReturnsAndLevelsAndFallsWithSlow() {
        double first = court.speed();
        dropAt(paddle().centerX());
        assertThat(court.speed())
                .isGreaterThan(first)
                .isLessThan(court(SPARE, 2).speed());
        grant(Power.SLOW);
        assertThat(court.speed()).isLessThan(first);
        assertThat(court(SPARE, 99).speed()).isEqualTo(Court.TOP_SPEED);
    }

    @Test
    void evenABallSealedInSteelComesBackToThePaddlesRow() {
        for (int slant = -64; slant <= 64; slant += 16) {
            court = court(SPARE + "......###......\n......#.#......\n......###......\n", 1);
            ball().placeCenter(Wall.centerX(new Cell(7, 3)), Wall.centerY(new Cell(7, 3)));
            ball().launch(slant);
            step(Ball.PATIENCE);
            assertThat(ball().y()).isLessThan(Wall.TOP + 4 * Wall.BRICK_HEIGHT);
            stepUntil(() -> ball().y() > Paddle.TOP - 2 * Ball.SIZE, 10 * Game.SECOND);
        }
    }

    @Test
    void aPaddleThatStandsStillNeverHoldsAnEndlessRally() {
        for (int x = Wall.LEFT; x <= Wall.RIGHT; x += 24) {
            court = court(SPARE, 1);
            paddle().moveTo(x);
            dropAt(paddle().centerX());
            stepUntil(() -> court.isCleared() || !court.hasBalls(), 120 * Game.SECOND);
        }
    }

    @Test
    void aBallEarnsPointsForWhoeverReturnedItLast() {
        court = court(Brick.parse("r......r......."), 1, 2);
        Paddle second = court.paddles().get(1);
        strike(12, -1);
        ball().placeCenter(second.x() + 4, second.y() - 5);
        step(1);
        strike(7, 0);

        assertThat(events).contains(new GameEvent.Hit(Brick.RED, new Cell(7, 0), 2, 10));
    }

    @Test
    void aBallGoesUpThroughTheOtherPlayersPaddle() {
        court = court(Brick.parse(SPARE), 1, 2);
        court.paddles().get(1).moveTo(paddle().centerX());
        step(20);

        assertThat(ball().y()).isLessThan(court.paddles().get(1).y() - 20);
        assertThat(ball().player).isOne();
    }

    @Test
    void aWallThatComesDownPushesABallAheadOfIt() {
        court = court(".......r.......\n...............\n...............", 1);
        ball().placeCenter(Wall.MIDDLE, Wall.centerY(new Cell(7, 1)));
        court.lowerWall(Collections.nCopies(Wall.COLUMNS, Brick.BLUE));

        assertThat(court.wall().get(new Cell(7, 1))).isEqualTo(Brick.RED);
        assertThat(court.wall().standing()).isEqualTo(Wall.COLUMNS + 1);
        assertThat(Wall.cellsUnder(ball())).containsOnly(new Cell(7, 2));
    }
}
