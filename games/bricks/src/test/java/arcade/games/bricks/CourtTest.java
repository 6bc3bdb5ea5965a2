package arcade.games.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.SeededRandom;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CourtTest {

    /** Keeps a level from being cleared, out of the way in the top left corner. */
    private static final String SPARE = "r#.............\n##.............\n";

    private final List<News> news = new ArrayList<>();
    private Court court = court(SPARE, 1);

    private static Court court(String layout, int level) {
        Court court = new Court(new Wall(Brick.parse(layout)), level, SeededRandom.of(1));
        court.serve();
        return court;
    }

    private Ball ball() {
        return court.balls().get(0);
    }

    private void step(int steps) {
        for (int i = 0; i < steps; i++) {
            news.addAll(court.step());
        }
    }

    private void stepUntil(BooleanSupplier condition, int limit) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            assertThat(i).as("steps").isLessThan(limit);
            step(1);
        }
    }

    /** Lets time pass with the ball kept out of play. */
    private void idle(int steps) {
        for (int i = 0; i < steps; i++) {
            ball().placeCenter(540, 300);
            step(1);
        }
    }

    /** Sends the ball into a cell from just below. */
    private void strike(int column, int row) {
        Cell cell = new Cell(column, row);
        ball().placeCenter(Wall.centerX(cell), Wall.centerY(cell) + 13);
        ball().launch(0);
        step(1);
    }

    /** Turns the ball downwards, off the top of the frame, and puts it just over the paddle's row. */
    private void dropAt(double x) {
        strike(12, -1);
        ball().placeCenter(x, Paddle.TOP - 5);
        step(1);
    }

    private int points() {
        return news.stream()
                .mapToInt(item -> item instanceof News.Hit hit ? hit.points() : 0)
                .sum();
    }

    @Test
    void theBallRidesThePaddleUntilItServesItself() {
        court = new Court(new Wall(Brick.parse(SPARE)), 1, SeededRandom.of(1));
        court.paddle().moveTo(200);
        step(Court.SERVE_STEPS);
        assertThat(ball().centerX()).isEqualTo(200);
        step(2);
        assertThat(court.isServing()).isFalse();
        assertThat(ball().centerX()).isGreaterThan(200);
    }

    @Test
    void theFartherFromThePaddlesMiddleTheFlatterTheReturn() {
        List<Double> slants = new ArrayList<>();
        for (int offset : new int[] {-38, -24, -10, 0, 10, 24, 38}) {
            dropAt(court.paddle().centerX() + offset);
            assertThat(ball().dy()).isNegative();
            slants.add(ball().slant());
        }
        assertThat(slants).isSorted().doesNotHaveDuplicates();
        assertThat(slants.get(0)).isLessThan(-55);
        assertThat(slants.get(3)).isCloseTo(Ball.STEEPEST, within(0.01));
        assertThat(slants.get(6)).isGreaterThan(55);
    }

    @ParameterizedTest
    @CsvSource({"r, 1, 10", "2, 2, 30", "3, 3, 50"})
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
    void aTipKeepsTheChainAndTheMiddleHalvesIt() {
        court = court("rrrrrrrrrr.....", 1);
        for (int column = 0; column < 8; column++) {
            strike(column, 0);
        }
        assertThat(points()).isEqualTo(4 * 10 + 4 * 20);
        dropAt(court.paddle().x() + 4);
        assertThat(court.multiplier()).isEqualTo(3);
        dropAt(court.paddle().centerX());
        assertThat(court.multiplier()).isEqualTo(2);
    }

    @Test
    void brokenBricksDropACapsuleForThePaddleToCatch() {
        court = court("......rrr.....r", 1);
        strike(6, 0);
        strike(8, 0);
        strike(7, 0);
        Power power = court.capsules().get(0).power();
        idle(4 * Game.SECOND);
        assertThat(news).contains(new News.Caught(power, court.paddle().centerX(), Court.CAPSULE_POINTS));
    }

    @Test
    void multiBallTriplesUpToALimitAndOnlyTheLastBallCostsALife() {
        court.grant(Power.MULTI);
        assertThat(court.balls()).extracting(Ball::dx).hasSize(3).doesNotHaveDuplicates();
        court.grant(Power.MULTI);
        court.grant(Power.MULTI);
        assertThat(court.balls()).hasSize(Court.MAX_BALLS);
        for (Ball ball : court.balls()) {
            assertThat(court.isLost()).isFalse();
            ball.place(100, 400);
            step(1);
        }
        assertThat(court.isLost()).isTrue();
    }

    @Test
    void wideAndTinyReplaceEachOtherAndWearOff() {
        court.paddle().moveTo(0);
        court.grant(Power.WIDE);
        idle(20);
        assertThat(court.paddle().width()).isEqualTo(Paddle.WIDE);
        assertThat(court.paddle().x()).isEqualTo(Wall.LEFT);
        court.grant(Power.TINY);
        idle(20);
        assertThat(court.paddle().width()).isEqualTo(Paddle.TINY);
        assertThat(court.multiplier()).isEqualTo(2);
        idle(Power.TINY.steps());
        assertThat(court.paddle().width()).isEqualTo(Paddle.NORMAL);
        assertThat(court.multiplier()).isEqualTo(1);
    }

    @Test
    void aBurningBallGoesThroughGoldAndBouncesOffSteel() {
        court = court(".......#.......\n.......3.......\n.......3.......", 1);
        court.grant(Power.FIRE);
        strike(7, 2);
        stepUntil(() -> ball().dy() > 0, 20);
        assertThat(court.isCleared()).isTrue();
        assertThat(ball().y()).isEqualTo(Wall.TOP + Wall.BRICK_HEIGHT);
    }

    @Test
    void theLaserBreaksWhatIsOverThePaddlesEnds() {
        court = court("......2r2......", 1);
        court.grant(Power.LASER);
        idle(2 * Game.SECOND);
        assertThat(court.wall().standing()).isEqualTo(1);
        assertThat(court.wall().get(new Cell(7, 0))).isEqualTo(Brick.RED);
    }

    @Test
    void theNetSavesOneBall() {
        court.grant(Power.NET);
        dropAt(120);
        stepUntil(() -> ball().dy() < 0, 20);
        dropAt(120);
        stepUntil(court::isLost, 20);
    }

    @Test
    void speedRisesWithReturnsAndLevelsAndFallsWithSlow() {
        double first = court.speed();
        dropAt(court.paddle().centerX());
        assertThat(court.speed())
                .isGreaterThan(first)
                .isLessThan(court(SPARE, 2).speed());
        court.grant(Power.SLOW);
        assertThat(court.speed()).isLessThan(first);
        assertThat(court(SPARE, 99).speed()).isEqualTo(Court.TOP_SPEED);
    }

    @Test
    void aLaserComesToHelpWhenNothingBreaks() {
        idle(Court.HELP_STEPS);
        assertThat(court.capsules()).extracting(Capsule::power).containsExactly(Power.LASER);
    }

    @Test
    void evenABallSealedInSteelComesBackToThePaddlesRow() {
        for (int slant = -64; slant <= 64; slant += 8) {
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
        for (int x = Wall.LEFT; x <= Wall.RIGHT; x += 8) {
            court = court(SPARE, 1);
            court.paddle().moveTo(x);
            dropAt(court.paddle().centerX());
            stepUntil(court::isFinished, 120 * Game.SECOND);
        }
    }

    static List<Level> levels() {
        return Level.ALL;
    }

    @ParameterizedTest
    @MethodSource("levels")
    void everyLayoutCanBeClearedAtTopSpeedWithNoBallEverInsideABrickOrTheFrame(Level level) {
        assertThat(level.bricks().columns()).isEqualTo(Wall.COLUMNS);
        court = new Court(new Wall(level.bricks()), 99, SeededRandom.of(2));
        court.serve();
        court.grant(Power.MULTI);
        stepUntil(
                () -> {
                    assertThat(court.balls()).allMatch(this::isInTheOpen);
                    court.paddle().moveTo(BricksBot.goal(court));
                    return court.isFinished();
                },
                300 * Game.SECOND);
        assertThat(court.isCleared()).isTrue();
    }

    private boolean isInTheOpen(Ball ball) {
        for (int corner = 0; corner < 4; corner++) {
            double x = ball.x() + (corner % 2 == 0 ? 0 : Ball.SIZE - 0.001) - Wall.LEFT;
            double y = ball.y() + (corner < 2 ? 0 : Ball.SIZE - 0.001) - Wall.TOP;
            Cell cell = new Cell((int) Math.floor(x / Wall.BRICK_WIDTH), (int) Math.floor(y / Wall.BRICK_HEIGHT));
            Brick brick = court.wall().get(cell);
            if (Wall.isFrame(cell) || brick.isBreakable() || (brick == Brick.STEEL && !ball.isGhost())) {
                return false;
            }
        }
        return true;
    }
}
