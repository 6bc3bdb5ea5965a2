package arcade.games.snake;

import arcade.api.Button;
import arcade.games.testing.Bot;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Routes;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Predicate;

/** Heads for the star, or else the apple, by ways that leave room for its body. It decides once in each cell. */
final class SnakeBot implements Bot<SnakeGame> {
    private Snake.Segment decidedAt;

    @Override
    public Set<Button> buttons(SnakeGame game) {
        Garden garden = game.garden();
        Snake snake = garden.snakes().get(0);
        if (garden.isFinished() || snake.body().get(0).equals(decidedAt)) {
            return Set.of();
        }
        decidedAt = snake.body().get(0);

        Maze<Ground> maze = garden.maze();
        Predicate<Cell> free = maze.isNot(Ground.WALL).and(cell -> garden.segmentsOn(cell) == 0);
        Routes toFood = maze.routesTo(garden.star() != null ? garden.star() : garden.apple(), free);
        Comparator<Direction> best = Comparator.<Direction>comparingInt(way -> {
                    int room = maze.region(maze.next(snake.head(), way).orElseThrow(), free)
                            .size();
                    return -Math.min(room, 2 * snake.body().size());
                })
                .thenComparingInt(
                        way -> toFood.distanceFrom(maze.next(snake.head(), way).orElseThrow()))
                .thenComparing(way -> way != snake.heading());
        return maze.exits(snake.head(), free).stream()
                .min(best)
                .filter(way -> way != snake.heading())
                .map(way -> Set.of(way.button()))
                .orElse(Set.of());
    }
}
