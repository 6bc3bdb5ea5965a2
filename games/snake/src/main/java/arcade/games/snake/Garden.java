package arcade.games.snake;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The rules of one round: snakes that move, eat and crash, among the {@link Feature}s of a level. */
final class Garden {
    private static final int APPLE_POINTS = 10;

    /** The way that the snake faces on each of {@link Ground#STARTS}. */
    private static final List<Direction> HEADINGS =
            List.of(Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP);

    private final Maze<Ground> maze;
    private final int growth;
    private final List<Feature> features;
    private final RandomGenerator random;
    private final List<Cell> starts = new ArrayList<>();
    private final List<Snake> snakes = new ArrayList<>();
    private final List<GameEvent> events = new ArrayList<>();
    private @Nullable Cell apple;
    private int steps;

    /** Starts a round for so many snakes, each of which grows by so many cells for an apple. */
    Garden(Maze<Ground> maze, int count, int growth, List<Feature> features, RandomGenerator random) {
        this.maze = maze;
        this.growth = growth;
        this.features = features;
        this.random = random;
        for (Ground start : Ground.STARTS) {
            for (Cell cell : maze.findAll(start)) {
                starts.add(cell);
                maze.set(cell, Ground.GRASS);
            }
        }
        for (int index = 0; index < count; index++) {
            snakes.add(newSnake(index));
        }
        apple = freeCell(anywhere -> true);
    }

    /** Returns a new snake at its start, which is not yet in the garden. */
    Snake newSnake(int index) {
        return new Snake(index, maze, starts.get(index), HEADINGS.get(index));
    }

    /** Advances by one step, at so many cells a second, and returns what happened in it. */
    List<GameEvent> step(double speed) {
        events.clear();
        steps++;
        for (Feature feature : features) {
            feature.step(this);
        }
        // All move before any is judged, so no player has an advantage, and a head may follow a tail.
        List<Snake> moved = new ArrayList<>();
        for (Snake snake : snakes) {
            if (snake.step(speed)) {
                moved.add(snake);
            }
        }
        List<Snake> crashing = new ArrayList<>();
        for (Snake snake : moved) {
            if (isDeadly(snake.head()) || segmentsOn(snake.head()) > 1) {
                crashing.add(snake);
            } else {
                enter(snake);
            }
        }
        for (Snake snake : crashing) {
            snake.crash();
            report(new GameEvent(GameEvent.Kind.CRASHED, snake.head(), snake.index(), 0));
        }
        return List.copyOf(events);
    }

    private boolean isDeadly(Cell cell) {
        boolean deadly = maze.get(cell).isSolid();
        for (Feature feature : features) {
            deadly |= feature.dangers().contains(cell);
        }
        return deadly;
    }

    private void enter(Snake snake) {
        Cell head = snake.head();
        if (maze.get(head) == Ground.HOLE) {
            snake.continueFrom(otherHole(head));
            report(new GameEvent(GameEvent.Kind.BURROWED, head));
        }
        for (Feature feature : features) {
            feature.entered(this, snake);
        }
        if (head.equals(apple)) {
            report(new GameEvent(GameEvent.Kind.APPLE_EATEN, head, snake.index(), APPLE_POINTS));
            snake.grow(growth);
            moveApple();
            for (Feature feature : features) {
                feature.appleEaten(this, snake);
            }
        }
    }

    /** Returns the hole opposite this one. */
    Cell otherHole(Cell hole) {
        List<Cell> holes = maze.findAll(Ground.HOLE);
        return holes.get(holes.size() - 1 - holes.indexOf(hole));
    }

    void moveApple() {
        apple = freeCell(anywhere -> true);
    }

    /** Returns a random free cell that passes a test, if there is one. */
    @Nullable
    Cell freeCell(Predicate<Cell> suitable) {
        List<Cell> grass = maze.findAll(Ground.GRASS);
        while (!grass.isEmpty()) {
            Cell cell = grass.remove(random.nextInt(grass.size()));
            if (isFree(cell) && suitable.test(cell)) {
                return cell;
            }
        }
        return null;
    }

    /** Says whether a cell is grass with nothing on it. */
    boolean isFree(Cell cell) {
        boolean free = maze.contains(cell) && maze.get(cell) == Ground.GRASS && !cell.equals(apple);
        for (Feature feature : features) {
            free &= !feature.occupies(cell);
        }
        return free && segmentsOn(cell) == 0;
    }

    int segmentsOn(Cell cell) {
        int count = 0;
        for (Snake snake : snakes) {
            count += snake.segmentsOn(cell);
        }
        return count;
    }

    void report(GameEvent event) {
        events.add(event);
    }

    /** Returns the feature of a type, if the garden has one. */
    <F extends Feature> Optional<F> feature(Class<F> type) {
        for (Feature feature : features) {
            if (type.isInstance(feature)) {
                return Optional.of(type.cast(feature));
            }
        }
        return Optional.empty();
    }

    List<Feature> features() {
        return features;
    }

    Maze<Ground> maze() {
        return maze;
    }

    /** Returns the snakes by their index, those that have crashed included. */
    List<Snake> snakes() {
        return snakes;
    }

    /** Returns the apple, unless there is no room for one. */
    @Nullable
    Cell apple() {
        return apple;
    }

    int steps() {
        return steps;
    }
}
