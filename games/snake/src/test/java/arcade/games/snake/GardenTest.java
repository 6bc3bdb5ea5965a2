package arcade.games.snake;

import static arcade.kit.maze.Direction.DOWN;
import static arcade.kit.maze.Direction.LEFT;
import static arcade.kit.maze.Direction.RIGHT;
import static arcade.kit.maze.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.games.snake.GameEvent.Kind;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GardenTest {
    private static final int SPEED = 10;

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

    private final List<GameEvent> events = new ArrayList<>();
    private Garden garden;
    private Snake snake;

    private void plant(String map, int players, Feature... features) {
        plant(Ground.parse(map), players, features);
    }

    private void plant(Maze<Ground> maze, int players, Feature... features) {
        garden = new Garden(maze, players, Tour.GROWTH, List.of(features), SeededRandom.of(1));
        snake = garden.snakes().get(0);
    }

    private void move(int cells) {
        for (int i = 0; i < cells; i++) {
            Cell from = snake.head();
            while (snake.head().equals(from) && !snake.hasCrashed()) {
                events.addAll(garden.step(SPEED));
            }
        }
    }

    private void turnAndMove(Direction... turns) {
        for (Direction turn : turns) {
            snake.turn(turn);
            move(1);
        }
    }

    private GameEvent next(Kind kind) {
        for (int step = 0; step < 10_000; step++) {
            for (GameEvent event : garden.step(SPEED)) {
                if (event.kind() == kind) {
                    return event;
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
    void aSnakeThatHitsAWallLiesAgainstIt() {
        plant(YARD, 1);
        move(10);

        assertThat(events).last().isEqualTo(new GameEvent(Kind.CRASHED, new Cell(10, 3), 0, 0));
        assertThat(garden.step(SPEED)).isEmpty();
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

    private void step(int steps) {
        for (int i = 0; i < steps; i++) {
            events.addAll(garden.step(0));
        }
    }

    @Test
    void anAppleMakesTheSnakeLongerAndTheNextNeverLiesUnderIt() {
        plant(RING, 1);
        for (int apple = 0; apple < 10; apple++) {
            assertThat(next(Kind.APPLE_EATEN).worth()).isEqualTo(10);
            assertThat(garden.segmentsOn(garden.apple())).isZero();
        }

        assertThat(snake.body().size()).isGreaterThan(Snake.START_LENGTH + 8 * Tour.GROWTH);
    }

    @Test
    void theThirdAppleRaisesAStarWhoseWorthFallsUntilItFades() {
        Prize star = Prize.star();
        plant(RING, 1, star);
        Cell cell = next(Kind.PRIZE_APPEARED).cell();
        assertThat(star.worth()).isEqualTo(120);

        step(Prize.STEPS - 1);
        assertThat(star.worth()).isEqualTo(20);
        step(1);
        assertThat(events).containsExactly(new GameEvent(Kind.PRIZE_FADED, cell));
    }

    @Test
    void aMouseRunsFromTheSnakeAndIsCaughtForDouble() {
        Prize mouse = Prize.mouse();
        plant("...1" + ".".repeat(36), 1, mouse);
        Cell first = next(Kind.PRIZE_APPEARED).cell();
        GameEvent caught = next(Kind.PRIZE_EATEN);

        assertThat(caught.cell()).isNotEqualTo(first);
        assertThat(caught.worth()).isEqualTo(40 * mouse.secondsLeft());
    }

    @Test
    void aTurnOnIceWaitsForTheGrass() {
        plant(YARD.replace("1.....", "1~~..."), 1);
        move(1);
        snake.turn(UP);
        move(3);

        assertThat(snake.head()).isEqualTo(new Cell(8, 2));
    }

    @Test
    void aHoleLeadsOutOfTheOtherOne() {
        plant("....1o.....\n.o.........", 1);
        move(2);

        assertThat(snake.head()).isEqualTo(new Cell(2, 1));
    }

    @Test
    void gatesSwapAfterAWarningButNeverCloseOnASnake() {
        Maze<Ground> maze = Ground.parse("..-.1.-.=..");
        plant(maze, 1, new Gates(maze));
        step(Gates.TURN_STEPS - 1);
        assertThat(maze.count(Ground.WARNING)).isEqualTo(2);

        step(1);
        assertThat(List.of(maze.get(2, 0), maze.get(6, 0), maze.get(8, 0)))
                .containsExactly(Ground.WARNING, Ground.GATE_SHUT, Ground.GATE_OPEN);
    }

    @Test
    void aBeetleTurnsBackAtASnakeButWrecksOneThatRunsIntoIt() {
        Maze<Ground> maze = Ground.parse("#...1.>.#\n#########");
        plant(maze, 1, new Beetles(maze));
        step(10 * Beetles.PACE);
        assertThat(snake.hasCrashed()).isFalse();

        move(4);
        assertThat(snake.hasCrashed()).isTrue();
        assertThat(snake.head().column()).isLessThan(7);
    }

    @Test
    void toadstoolsSproutAwayFromTheHeadAndFromEachOther() {
        plant(Level.LAWN.maze(), 1);
        for (int apple = 0; apple < 20; apple++) {
            new Toadstools().appleEaten(garden, snake);
        }

        Maze<Ground> maze = garden.maze();
        assertThat(maze.findAll(Ground.TOADSTOOL))
                .hasSize(20 * Toadstools.EACH_APPLE)
                .allMatch(cell -> cell.distanceTo(snake.head()) >= Toadstools.CLEARANCE)
                .allMatch(cell -> maze.exits(cell, maze.is(Ground.GRASS)).size() == 4);
    }

    @Test
    void theWallsGiveWarningAndCloseUntilNothingIsLeft() {
        plant(Level.LAWN.maze(), 1, new ClosingWalls());
        step(ClosingWalls.START);
        assertThat(garden.maze().get(1, 1)).isEqualTo(Ground.WARNING);
        step(ClosingWalls.WARNING_STEPS);
        assertThat(garden.maze().get(1, 1)).isEqualTo(Ground.WALL);
        assertThat(garden.maze().get(garden.apple())).isEqualTo(Ground.GRASS);

        step(10 * ClosingWalls.RING_STEPS);
        assertThat(garden.maze().count(Ground.WALL)).isEqualTo(40 * 23);
    }

    @Test
    void theViperComesBackAfterACrash() {
        plant(Level.LAWN.maze(), 2, new Viper(SeededRandom.of(1)));
        garden.snakes().get(Viper.INDEX).crash();
        step(Viper.RETURN_STEPS);
        assertThat(garden.snakes().get(Viper.INDEX).isGone()).isTrue();

        step(1);
        assertThat(garden.snakes().get(Viper.INDEX).hasCrashed()).isFalse();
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
        for (Level level : Level.all()) {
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
