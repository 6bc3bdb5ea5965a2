package arcade.games.muncher;

import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Routes;
import arcade.kit.maze.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** The rules of one life in one maze. It ends when the muncher is caught or has eaten everything. */
final class Hunt {
    private static final int DOT_POINTS = 10;
    static final int PELLET_POINTS = 50;
    static final int FIRST_GHOST_POINTS = 200;
    static final int FEAST_POINTS = 2000;
    static final int FRUIT_STEPS = 10 * Game.SECOND;

    /** The amounts of food left at which fruit appears. */
    static final List<Integer> FRUIT_FOOD = List.of(200, 80);

    /** With this much food left, the hunter stops scattering and speeds up. */
    static final int FURY_FOOD = 20;

    /** How near, in cells, a ghost must come to touch. Sprites overlap before then, so a near miss is a miss. */
    private static final double REACH = 0.6;

    private static final double POWER_BOOST = 1.1;

    /** Something that happened in a step, and the points that it earned. */
    record News(Kind kind, Cell cell, int points) {
        enum Kind {
            DOT_EATEN,
            PELLET_EATEN,
            GHOST_EATEN,
            /** All four ghosts were eaten on one pellet. */
            FEAST,
            FRUIT_APPEARED,
            FRUIT_EATEN,
            FRUIT_FADED,
            FURY,
            CAUGHT
        }
    }

    private final Maze<Tile> maze;
    private final Pace pace;
    private final Fruit fruit;
    private final RandomGenerator random;
    private final Muncher muncher;
    private final Cell plate;
    private final List<Cell> pellets;
    private final List<Ghost> ghosts = new ArrayList<>();
    private final List<News> news = new ArrayList<>();
    private int foodLeft;
    private int calmSteps;
    private int frightSteps;
    private int fruitSteps;
    private int ghostsEaten;
    private boolean caught;

    /** Starts everyone from their places. The food is eaten out of the maze itself, so it can serve the next life. */
    Hunt(Maze<Tile> maze, int level, RandomGenerator random) {
        this.maze = maze;
        this.random = random;
        pace = Pace.of(level);
        fruit = Fruit.of(level);
        muncher = new Muncher(maze);
        plate = maze.find(Tile.PLATE);
        pellets = maze.findAll(Tile.PELLET);
        foodLeft = maze.count(Tile.DOT) + pellets.size();

        Predicate<Cell> open = maze.isNot(Tile.WALL);
        Routes toPorch = maze.routesTo(maze.find(Tile.PORCH), open);
        List<Cell> pen = maze.findAll(Tile.PEN);
        int[] beds = {pen.size() / 2, (pen.size() - 1) / 2, pen.size() - 2, 0};
        for (Temper temper : Temper.values()) {
            int turn = ghosts.size();
            ghosts.add(
                    new Ghost(temper, this, maze.routesTo(pen.get(beds[turn]), open), toPorch, turn * pace.release()));
        }
    }

    /** Advances by a step. The list is reused by the next call. */
    List<News> step() {
        news.clear();
        runClocks();
        muncher.walker().setSpeed(frightSteps > 0 ? pace.muncher() * POWER_BOOST : pace.muncher());
        muncher.walker().step();
        eat(muncher.cell());
        for (Ghost ghost : ghosts) {
            ghost.step();
            if (!isFinished() && ghost.state() != Ghost.State.EYES && touches(ghost.walker())) {
                meet(ghost);
            }
        }
        return news;
    }

    /** Scatter and chase take turns, and stand still during a fright. */
    private void runClocks() {
        if (fruitSteps > 0 && --fruitSteps == 0) {
            news.add(new News(News.Kind.FRUIT_FADED, plate, 0));
        }
        if (frightSteps == 0) {
            boolean wasScattering = isScattering();
            calmSteps++;
            if (isScattering() != wasScattering) {
                ghosts.forEach(Ghost::turnBack);
            }
        } else if (--frightSteps == 0) {
            ghosts.forEach(Ghost::calm);
        }
    }

    private void eat(Cell cell) {
        if (fruitSteps > 0 && cell.equals(plate)) {
            fruitSteps = 0;
            news.add(new News(News.Kind.FRUIT_EATEN, cell, fruit.points()));
        }
        Tile tile = maze.get(cell);
        if (tile == Tile.DOT) {
            news.add(new News(News.Kind.DOT_EATEN, cell, DOT_POINTS));
        } else if (tile == Tile.PELLET) {
            news.add(new News(News.Kind.PELLET_EATEN, cell, PELLET_POINTS));
            pellets.remove(cell);
            frightSteps = pace.fright();
            ghostsEaten = 0;
            ghosts.forEach(Ghost::frighten);
        } else {
            return;
        }
        maze.set(cell, Tile.FLOOR);
        foodLeft--;
        if (FRUIT_FOOD.contains(foodLeft)) {
            fruitSteps = FRUIT_STEPS;
            news.add(new News(News.Kind.FRUIT_APPEARED, plate, 0));
        } else if (foodLeft == FURY_FOOD) {
            news.add(new News(News.Kind.FURY, ghost(Temper.HUNTER).walker().nearestCell(), 0));
        }
    }

    private boolean touches(Walker ghost) {
        double down = Math.abs(ghost.row() - muncher.walker().row());
        if (down >= REACH) {
            return false;
        }
        double across = Math.abs(ghost.column() - muncher.walker().column());
        return down + Math.min(across, maze.columns() - across) < REACH;
    }

    private void meet(Ghost ghost) {
        Cell cell = muncher.cell();
        if (!ghost.isFrightened()) {
            caught = true;
            news.add(new News(News.Kind.CAUGHT, cell, 0));
            return;
        }
        ghost.sendHome();
        news.add(new News(News.Kind.GHOST_EATEN, cell, nextGhostPoints()));
        if (++ghostsEaten == ghosts.size()) {
            news.add(new News(News.Kind.FEAST, cell, FEAST_POINTS));
        }
        for (Ghost other : ghosts) {
            if (other.isFrightened()) {
                return;
            }
        }
        frightSteps = 0;
    }

    void steer(Direction way) {
        muncher.steer(way);
    }

    int nextGhostPoints() {
        return FIRST_GHOST_POINTS << ghostsEaten;
    }

    boolean isScattering() {
        return calmSteps % (pace.scatter() + pace.chase()) < pace.scatter();
    }

    boolean isCleared() {
        return foodLeft == 0;
    }

    boolean isCaught() {
        return caught;
    }

    boolean isFinished() {
        return caught || isCleared();
    }

    Ghost ghost(Temper temper) {
        for (Ghost ghost : ghosts) {
            if (ghost.temper() == temper) {
                return ghost;
            }
        }
        throw new AssertionError(temper);
    }

    List<Ghost> ghosts() {
        return ghosts;
    }

    Muncher muncher() {
        return muncher;
    }

    Maze<Tile> maze() {
        return maze;
    }

    Pace pace() {
        return pace;
    }

    RandomGenerator random() {
        return random;
    }

    List<Cell> pellets() {
        return pellets;
    }

    Cell plate() {
        return plate;
    }

    Fruit fruit() {
        return fruit;
    }

    /** Returns the number of dots and pellets in the maze. */
    int foodLeft() {
        return foodLeft;
    }

    /** Returns the steps until the fruit fades; 0 if none is out. */
    int fruitSteps() {
        return fruitSteps;
    }

    /** Returns the steps until the ghosts calm down; 0 if they are calm. */
    int frightSteps() {
        return frightSteps;
    }
}
