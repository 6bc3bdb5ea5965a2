package arcade.games.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A court whose ball has been served, and ways to play in it. */
abstract class CourtFixture {
    /** Keeps a level from being cleared, out of the way in the top left corner. */
    static final String SPARE = "r#.............\n##.............\n";

    final List<GameEvent> events = new ArrayList<>();
    Court court = court(SPARE, 1);

    static Court court(String layout, int level) {
        return court(Brick.parse(layout), level, 1);
    }

    static Court court(Maze<Brick> layout, int level, int players) {
        Court court = new Court(new Wall(layout), level, players, SeededRandom.of(1));
        court.serve(1);
        return court;
    }

    final Paddle paddle() {
        return court.paddles().get(0);
    }

    final void grant(Power power) {
        court.grant(power, paddle());
    }

    final int count(Brick brick) {
        return court.wall().bricks().count(brick);
    }

    final Ball ball() {
        return court.balls().get(0);
    }

    final void step(int steps) {
        for (int i = 0; i < steps; i++) {
            events.addAll(court.step());
        }
    }

    final void stepUntil(BooleanSupplier condition, int limit) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            assertThat(i).as("steps").isLessThan(limit);
            step(1);
        }
    }

    /** Lets time pass with the ball kept out of play. */
    final void idle(int steps) {
        for (int i = 0; i < steps; i++) {
            ball().placeCenter(540, 300);
            step(1);
        }
    }

    /** Sends the ball into a cell from just below. */
    final void strike(int column, int row) {
        Cell cell = new Cell(column, row);
        ball().placeCenter(Wall.centerX(cell), Wall.centerY(cell) + 13);
        ball().launch(0);
        step(1);
    }

    /** Turns the ball downwards, off the top of the frame, and puts it just over the paddle's row. */
    final void dropAt(double x) {
        strike(12, -1);
        ball().placeCenter(x, Paddle.TOP - 5);
        step(1);
    }

    final int points() {
        return events.stream()
                .mapToInt(item -> item instanceof GameEvent.Hit hit ? hit.points() : 0)
                .sum();
    }
}
