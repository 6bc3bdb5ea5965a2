package arcade.games.snake;

import static arcade.kit.maze.Direction.DOWN;
import static arcade.kit.maze.Direction.LEFT;
import static arcade.kit.maze.Direction.RIGHT;
import static arcade.kit.maze.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.games.snake.Garden.Kind;
import arcade.games.snake.Garden.News;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GardenTest {
    private static final String YARD = """
            ############
            #..........#
            #..........#
            #....1.....#
            #..........#
            ############
            """;

    /** A ring through a tunnel, on which the snake eats whatever appears. */
    private static final String RING = "...1" + ".".repeat(60);

    private final List<News> news = new ArrayList<>();
    private Garden garden;
    private Snake snake;

    private void plant(String map, int players) {
        garden = new Garden(Ground.parse(map), 1, players, 0, SeededRandom.of(1));
        snake = garden.snakes().get(0);
    }

    private void move(int cells) {
        for (int i = 0; i < cells; i++) {
            Cell from = snake.head();
            while (snake.head().equals(from) && !garden.isFinished()) {
                news.addAll(garden.step());
            }
        }
    }

    private void turnAndMove(Direction... turns) {
        for (Direction turn : turns) {
            snake.turn(turn);
            move(1);
        }
    }

    private News next(Kind kind) {
        for (int step = 0; step < 10_000; step++) {
            for (News item : garden.step()) {
                if (item.kind() == kind) {
                    return item;
                }
            }
        }
        throw new AssertionError("No " + kind);
    }

    @Test
    void twoTurnsWithinOneMoveAreMadeOnTwoMoves() {
        plant(YARD, 1);
        snake.turn(UP);
        snake.turn(LEFT);

        move(1);
        assertThat(snake.head()).isEqualTo(new Cell(5, 2));
        move(1);
        assertThat(snake.head()).isEqualTo(new Cell(4, 2));
        assertThat(snake.hasCrashed()).isFalse();
    }

    @Test
    void turningBackIsIgnored() {
        plant(YARD, 1);
        turnAndMove(LEFT);

        assertThat(snake.head()).isEqualTo(new Cell(6, 3));
    }

    @Test
    void aWallEndsTheRoundWithTheSnakeLyingAgainstIt() {
        plant(YARD, 1);
        move(10);

        assertThat(news).last().isEqualTo(new News(Kind.CRASHED, new Cell(10, 3), 0));
        assertThat(garden.isFinished()).isTrue();
        assertThat(garden.step()).isEmpty();
    }

    @Test
    void theHeadMayFollowTheTailButNotBiteIt() {
        plant(YARD, 1);
        turnAndMove(UP, LEFT, DOWN, RIGHT);
        assertThat(snake.hasCrashed()).isFalse();

        snake.grow(1);
        turnAndMove(UP);
        assertThat(snake.hasCrashed()).isTrue();
    }

    @Test
    void anAppleScoresAndMakesTheSnakeLongerAndFaster() {
        plant(RING, 1);
        double speed = garden.speed();

        assertThat(next(Kind.APPLE_EATEN).points()).isEqualTo(10);
        move(Garden.GROWTH_PER_APPLE);

        assertThat(snake.body()).hasSize(Snake.START_LENGTH + Garden.GROWTH_PER_APPLE);
        assertThat(garden.speed()).isGreaterThan(speed);
    }

    @Test
    void theThirdAppleRaisesAStarWhoseWorthFallsUntilItFades() {
        plant(RING, 1);
        Cell star = next(Kind.STAR_APPEARED).cell();
        assertThat(garden.eaten()).isEqualTo(3);
        assertThat(garden.starPoints()).isEqualTo(120);

        // With no snake to eat it, the star runs its course.
        garden.snakes().clear();
        for (int step = 1; step < Garden.STAR_STEPS; step++) {
            garden.step();
        }
        assertThat(garden.starPoints()).isEqualTo(20);
        assertThat(garden.step()).containsExactly(new News(Kind.STAR_FADED, star, 0));
        assertThat(garden.star()).isNull();
    }

    @Test
    void aStarThatIsCaughtScoresWhatItIsWorthThen() {
        plant("...1" + ".".repeat(36), 1);

        assertThat(next(Kind.STAR_EATEN).points()).isPositive().isEqualTo(garden.starPoints());
        assertThat(garden.star()).isNull();
    }

    @Test
    void tenApplesClearTheLevelAndNoneEverLiesUnderTheSnake() {
        plant(RING, 1);
        while (!garden.isFinished()) {
            assertThat(garden.segmentsOn(garden.apple())).isZero();
            garden.step();
        }

        assertThat(garden.isCleared()).isTrue();
        assertThat(garden.eaten()).isEqualTo(10);
    }

    @Test
    void headsThatMeetBothCrashWhetherOrNotACellLiesBetweenThem() {
        for (String map : List.of("#...1...2...#", "#...1..2...#")) {
            plant(map, 2);
            move(5);

            assertThat(garden.snakes()).allMatch(Snake::hasCrashed);
        }
    }

    @Test
    void inADuelOnlyTheSnakeThatRunsIntoTheOtherCrashes() {
        plant("""
                ..............
                ....1.........
                ....2.........
                ..............
                """, 2);
        move(1);
        turnAndMove(DOWN);

        assertThat(garden.snakes()).extracting(Snake::hasCrashed).containsExactly(true, false);
    }

    @Test
    void everyLevelFillsTheScreenIsAllReachableAndHasNoDeadEnd() {
        for (Level level : Level.ALL) {
            Maze<Ground> maze = level.maze();
            List<Cell> reachable = maze.region(maze.find(Ground.START_1), maze.isNot(Ground.WALL));

            assertThat(List.of(maze.columns(), maze.rows())).containsExactly(40, 23);
            assertThat(reachable)
                    .as(level.name())
                    .hasSize(40 * 23 - maze.count(Ground.WALL))
                    .allMatch(cell -> maze.exits(cell, maze.isNot(Ground.WALL)).size() >= 2);
        }
    }
}
