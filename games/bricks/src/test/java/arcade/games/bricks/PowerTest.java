package arcade.games.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.kit.Game;
import arcade.kit.maze.Cell;
import org.junit.jupiter.api.Test;

class PowerTest extends CourtFixture {
    @Test
    void brokenBricksDropACapsuleForThePaddleToCatch() {
        court = court("......rrr.....r", 1);
        strike(6, 0);
        strike(8, 0);
        strike(7, 0);
        Power power = court.all(Capsule.class).get(0).power();
        idle(4 * Game.SECOND);
        assertThat(events).contains(new GameEvent.Caught(power, paddle(), 1, Court.CAPSULE_POINTS));
    }

    @Test
    void multiBallTriplesUpToALimitAndOnlyTheLastBallCostsALife() {
        grant(Power.MULTI);
        assertThat(court.balls()).extracting(Ball::dx).hasSize(3).doesNotHaveDuplicates();
        grant(Power.MULTI);
        grant(Power.MULTI);
        assertThat(court.balls()).hasSize(Court.MAX_BALLS);
        for (Ball ball : court.balls()) {
            assertThat(court.hasBalls()).isTrue();
            ball.place(100, 400);
            step(1);
        }
        assertThat(court.hasBalls()).isFalse();
    }

    @Test
    void wideAndTinyReplaceEachOtherAndWearOff() {
        paddle().moveTo(0);
        grant(Power.WIDE);
        idle(20);
        assertThat(paddle().width()).isEqualTo(Paddle.WIDE);
        assertThat(paddle().x()).isEqualTo(Wall.LEFT);
        grant(Power.TINY);
        idle(20);
        assertThat(paddle().width()).isEqualTo(Paddle.TINY);
        assertThat(court.multiplier()).isEqualTo(2);
        idle(Power.TINY.steps());
        assertThat(paddle().width()).isEqualTo(Paddle.NORMAL);
        assertThat(court.multiplier()).isEqualTo(1);
    }

    @Test
    void aBurningBallGoesThroughGoldAndBouncesOffSteel() {
        court = court(".......#.......\n.......3.......\n.......3.......", 1);
        grant(Power.FIRE);
        strike(7, 2);
        stepUntil(() -> ball().dy() > 0, 20);
        assertThat(court.isCleared()).isTrue();
        assertThat(ball().y()).isEqualTo(Wall.TOP + Wall.BRICK_HEIGHT);
    }

    @Test
    void theLaserBreaksWhatIsOverThePaddlesEnds() {
        court = court("......2r2......", 1);
        grant(Power.LASER);
        idle(2 * Game.SECOND);
        assertThat(court.wall().standing()).isEqualTo(1);
        assertThat(court.wall().get(new Cell(7, 0))).isEqualTo(Brick.RED);
    }

    @Test
    void theNetSavesOneBall() {
        grant(Power.NET);
        dropAt(120);
        stepUntil(() -> ball().dy() < 0, 20);
        dropAt(120);
        stepUntil(() -> !court.hasBalls(), 20);
    }

    @Test
    void aLaserComesToHelpWhenNothingBreaks() {
        idle(Court.HELP_STEPS);
        assertThat(court.all(Capsule.class)).extracting(Capsule::power).containsExactly(Power.LASER);
    }
}
