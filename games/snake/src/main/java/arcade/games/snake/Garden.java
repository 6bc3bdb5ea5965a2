package arcade.games.snake;

import static arcade.kit.Game.SECOND;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The rules of one round, which lasts until a crash or, for one player, the level's last apple. */
final class Garden {
    static final int APPLES_PER_LEVEL = 10;
    private static final int APPLES_PER_STAR = 3;
    static final int GROWTH_PER_APPLE = 3;
    static final int STAR_STEPS = 6 * SECOND;
    private static final double TOP_SPEED = 18;

    /** What can happen in a step. */
    enum Kind {
        APPLE_EATEN,
        STAR_APPEARED,
        STAR_EATEN,
        STAR_FADED,
        CRASHED
    }

    /** Something that happened, where, and what it is worth. */
    record News(Kind kind, Cell cell, int points) {}

    private final Maze<Ground> maze;
    private final int level;
    private final RandomGenerator random;
    private final List<Snake> snakes = new ArrayList<>();
    private @Nullable Cell apple;
    private @Nullable Cell star;
    private int starSteps;
    private int eaten;
    private boolean crashed;

    /** Starts a round. After a crash, the apples already eaten still count, and the snake grows back. */
    Garden(Maze<Ground> maze, int level, int players, int eaten, RandomGenerator random) {
        this.maze = maze;
        this.level = level;
        this.eaten = eaten;
        this.random = random;
        snakes.add(new Snake(maze, maze.find(Ground.START_1), Direction.RIGHT));
        if (players == 2) {
            snakes.add(new Snake(maze, maze.find(Ground.START_2), Direction.LEFT));
        }
        snakes.get(0).grow(eaten * GROWTH_PER_APPLE);
        apple = freeCell();
    }

    /** Advances by one step, and returns what happened in it. */
    List<News> step() {
        if (isFinished()) {
            return List.of();
        }
        List<News> news = new ArrayList<>();
        if (star != null && --starSteps == 0) {
            news.add(new News(Kind.STAR_FADED, star, 0));
            star = null;
        }
        // All move before any is judged, so neither player has the edge, and a head may follow a tail.
        List<Snake> moved = new ArrayList<>();
        for (Snake snake : snakes) {
            if (snake.step(speed())) {
                moved.add(snake);
            }
        }
        List<Snake> doomed = new ArrayList<>();
        for (Snake snake : moved) {
            if (maze.get(snake.head()) == Ground.WALL || segmentsOn(snake.head()) > 1) {
                doomed.add(snake);
            } else {
                eat(snake, news);
            }
        }
        for (Snake snake : doomed) {
            snake.crash();
            crashed = true;
            news.add(new News(Kind.CRASHED, snake.head(), 0));
        }
        return news;
    }

    private void eat(Snake snake, List<News> news) {
        Cell head = snake.head();
        if (head.equals(star)) {
            news.add(new News(Kind.STAR_EATEN, head, starPoints()));
            star = null;
        } else if (head.equals(apple)) {
            news.add(new News(Kind.APPLE_EATEN, head, 10 * level));
            snake.grow(GROWTH_PER_APPLE);
            eaten++;
            apple = isCleared() ? null : freeCell();
            if (eaten % APPLES_PER_STAR == 0 && star == null) {
                raiseStar(news);
            }
        }
    }

    private void raiseStar(List<News> news) {
        star = freeCell();
        starSteps = STAR_STEPS;
        if (star != null) {
            news.add(new News(Kind.STAR_APPEARED, star, 0));
        }
    }

    /** Returns a random cell with nothing on it, unless the snakes fill the garden. */
    private @Nullable Cell freeCell() {
        List<Cell> free = maze.findAll(Ground.GRASS);
        while (!free.isEmpty()) {
            Cell cell = free.remove(random.nextInt(free.size()));
            if (segmentsOn(cell) == 0 && !cell.equals(apple) && !cell.equals(star)) {
                return cell;
            }
        }
        return null;
    }

    int segmentsOn(Cell cell) {
        int count = 0;
        for (Snake snake : snakes) {
            count += snake.segmentsOn(cell);
        }
        return count;
    }

    /** Returns the cells a second, which rise with each level and each apple. */
    double speed() {
        return Math.min(TOP_SPEED, 7.25 + 0.75 * level + 0.25 * eaten);
    }

    /** Returns what the star is worth now: two apples for each second that it has left. */
    int starPoints() {
        return 20 * level * ((starSteps + SECOND - 1) / SECOND);
    }

    boolean isCleared() {
        return snakes.size() == 1 && eaten >= APPLES_PER_LEVEL;
    }

    boolean isFinished() {
        return crashed || isCleared();
    }

    Maze<Ground> maze() {
        return maze;
    }

    /** Returns the snakes, player 1's first. */
    List<Snake> snakes() {
        return snakes;
    }

    @Nullable
    Cell apple() {
        return apple;
    }

    @Nullable
    Cell star() {
        return star;
    }

    int starSteps() {
        return starSteps;
    }

    int eaten() {
        return eaten;
    }
}
