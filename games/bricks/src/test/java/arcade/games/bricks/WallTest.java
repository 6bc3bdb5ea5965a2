package arcade.games.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.SeededRandom;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WallTest extends CourtFixture {
    @ParameterizedTest
    @CsvSource({"r, 1, 10", "2, 2, 30", "3, 3, 50", "?, 2, 40"})
    void aBrickTakesItsHitsAndScoresOnTheLast(String symbol, int hits, int points) {
        court = court("......." + symbol + ".......", 1);
        for (int i = 0; i < hits; i++) {
            assertThat(points()).isZero();
            assertThat(court.isCleared()).isFalse();
            strike(7, 0);
            assertThat(ball().dy()).isPositive();
        }
        assertThat(points()).isEqualTo(points);
        assertThat(court.isCleared()).isTrue();
    }

    @Test
    void aBombTakesItsNeighboursAndOtherBombsButNoSteel() {
        court = court("......3#3r.r...\n......r***.....", 1);
        strike(7, 1);
        idle(30);
        assertThat(court.wall().standing()).isEqualTo(1);
        assertThat(court.wall().get(new Cell(7, 0))).isEqualTo(Brick.STEEL);
        assertThat(court.wall().get(new Cell(11, 0))).isEqualTo(Brick.RED);
    }

    @Test
    void aLockHoldsUntilTheKeyIsBroken() {
        court = court("...L...K.......", 1);
        strike(3, 0);
        assertThat(count(Brick.LOCK)).isOne();

        strike(7, 0);
        assertThat(court.isCleared()).isFalse();
        strike(3, 0);
        assertThat(court.isCleared()).isTrue();
    }

    @Test
    void vinesGrowUntilTheLastRootIsBrokenAndThenAllFall() {
        court = court("...W.......W...", 1);
        idle(3 * BrickRules.GROWTH_STEPS);
        strike(3, 0);
        idle(10);
        assertThat(count(Brick.VINE)).isEqualTo(3);

        strike(11, 0);
        idle(10);
        assertThat(court.isCleared()).isTrue();
    }

    @Test
    void aPortalMovesTheBallToItsPartnerOnceAndLeavesItsCourseAlone() {
        court = court(SPARE + "..........@....\n...............\n....@..........", 1);
        strike(4, 4);
        step(2);

        assertThat(Wall.cellsUnder(ball())).contains(new Cell(10, 2));
        assertThat(ball().slant()).isCloseTo(Ball.STEEPEST, within(0.01));
        assertThat(ball().dy()).isNegative();
    }

    @Test
    void aBumperSendsTheBallBackFasterForAMoment() {
        court = court(SPARE + ".......O.......", 1);
        strike(7, 2);
        assertThat(ball().dy()).isPositive();
        assertThat(stride()).isGreaterThan(1.3 * court.speed());

        idle(Game.SECOND);
        assertThat(stride()).isCloseTo(court.speed(), within(0.01));
    }

    /** Returns how far the ball flies in the next step. */
    private double stride() {
        double y = ball().y();
        step(1);
        return (ball().y() - y) / ball().dy();
    }

    @Test
    void aTurretsSparkSlowsThePaddleForAWhileEvenUnderTheMouse() {
        court = court(".......T.......", 1);
        idle(BrickRules.TURRET_STEPS + (int) ((Paddle.TOP - Wall.TOP) / Spark.SPEED));
        paddle().follow(200);
        assertThat(paddle().centerX()).isBetween(Wall.MIDDLE - 3.0, Wall.MIDDLE - 2.0);

        idle(Paddle.STUN_STEPS);
        paddle().follow(200);
        assertThat(paddle().centerX()).isEqualTo(200);
    }

    @Test
    void aDrifterPopsAndKnocksTheBallOffCourse() {
        court = court(SPARE, 4);
        idle(4 * Game.SECOND);
        Drifter drifter = court.all(Drifter.class).get(0);
        ball().placeCenter(drifter.centerX(), drifter.y() + Drifter.SIZE + 6);
        ball().launch(0);
        step(2);

        assertThat(events).contains(new GameEvent.Struck(drifter, 1, Drifter.POINTS));
        assertThat(drifter.isAlive()).isFalse();
        assertThat(ball().slant()).isBetween(-50.0, -20.0);
    }

    @Test
    void theWardenRebuildsItsWallTwiceAndHoldsTheCourtUntilItFalls() {
        court = court(Level.WARDEN.bricks(), 12, 1);
        court.addWarden();
        Warden warden = court.warden().orElseThrow();
        List<Integer> rebuiltAt = new ArrayList<>();
        for (int health = Warden.HEALTH - 1; health >= 0; health--) {
            court.wall().clearFrom(0);
            assertThat(court.isCleared()).isFalse();
            court.strike(warden, 1);
            court.strike(warden, 1);
            assertThat(warden.health()).as("a second hit at once does nothing").isEqualTo(health);
            if (court.wall().standing() > 0) {
                rebuiltAt.add(health);
            }
            idle(Warden.RECOVERY_STEPS);
        }

        assertThat(rebuiltAt).containsExactly(12, 6);
        assertThat(court.isCleared()).isTrue();
    }

    @Test
    void eachWallHasSomethingThatNoneBeforeItHad() {
        Set<Brick> met = EnumSet.of(Brick.NONE);
        for (Level level : Level.values()) {
            Maze<Brick> layout = level.bricks();
            assertThat(layout.columns()).isEqualTo(Wall.COLUMNS);
            if (level.newBrick() == Brick.NONE) {
                assertThat(level).isIn(Level.RAINBOW, Level.JELLYFISH, Level.WARDEN);
            } else {
                assertThat(layout.count(level.newBrick())).as(level.name()).isPositive();
                assertThat(met).doesNotContain(level.newBrick());
            }
            EnumSet.allOf(Brick.class).stream()
                    .filter(brick -> layout.count(brick) > 0)
                    .forEach(met::add);
        }
    }

    @Test
    void theEndlessWallsFirstRowOfEachLevelHasItsNewBrickAndNoLockLacksAKey() {
        Rows rows = new Rows(SeededRandom.of(1));
        for (int number = 1; number <= 30; number++) {
            List<Brick> row = rows.next(number);
            assertThat(row).hasSize(Wall.COLUMNS);
            assertThat(row.contains(Brick.LOCK)).isEqualTo(row.contains(Brick.KEY));
            if (Level.numbered(number).newBrick() != Brick.NONE) {
                assertThat(row).contains(Level.numbered(number).newBrick());
            }
        }
    }
}
