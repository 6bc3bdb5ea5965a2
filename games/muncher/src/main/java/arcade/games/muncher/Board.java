package arcade.games.muncher;

import static arcade.kit.Game.SECOND;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.List;

/** What lasts from one life to the next in a level: the food, the fittings of the room, and the Baron's bites. */
final class Board {
    static final int GATE_STEPS = 5 * SECOND;
    static final int REGROWTH = 12 * SECOND;
    static final int BITES = 5;

    private final Level level;
    private final Maze<Tile> maze;
    private final Cell plate;
    private final List<Cell> pelletPlaces;
    private final List<Cell> pellets;
    private final List<Cell> mirrors;
    private int foodLeft;
    private int age;
    private int bareSteps;
    private int bites;

    Board(Level level) {
        this.level = level;
        maze = level.room().maze();
        plate = maze.find(Tile.PLATE);
        pelletPlaces = maze.findAll(Tile.PELLET);
        pellets = maze.findAll(Tile.PELLET);
        mirrors = maze.findAll(Tile.MIRROR);
        foodLeft = maze.count(Tile.DOT) + pellets.size();
    }

    /** Runs the gates' clock. The Baron can only be beaten with pellets, so in his room they grow back. */
    void step() {
        age++;
        if (level.room().hasBaron() && pellets.isEmpty() && ++bareSteps == REGROWTH) {
            bareSteps = 0;
            pellets.addAll(pelletPlaces);
            pellets.forEach(cell -> maze.set(cell, Tile.PELLET));
            foodLeft += pellets.size();
        }
    }

    /** Removes the dot, pellet or key in a cell. */
    void take(Cell cell) {
        if (maze.get(cell) == Tile.KEY) {
            for (Cell lock : maze.findAll(Tile.LOCK)) {
                if (isOnTheLeft(lock) != isOnTheLeft(cell)) {
                    maze.set(lock, Tile.FLOOR);
                }
            }
        } else {
            pellets.remove(cell);
            foodLeft--;
        }
        maze.set(cell, Tile.FLOOR);
    }

    private boolean isOnTheLeft(Cell cell) {
        return cell.column() < maze.columns() / 2;
    }

    boolean isOpenToGhosts(Cell cell) {
        Tile tile = maze.get(cell);
        return tile.isCorridor() && tile != shutGate();
    }

    boolean isOpenToMuncher(Cell cell) {
        return isOpenToGhosts(cell) && maze.get(cell) != Tile.LOCK;
    }

    Tile shutGate() {
        return age / GATE_STEPS % 2 == 0 ? Tile.FIRST_GATE : Tile.SECOND_GATE;
    }

    /** Returns the steps until the gates change over. */
    int gateSteps() {
        return GATE_STEPS - age % GATE_STEPS;
    }

    /** Returns the factor on the muncher's speed as it crosses a cell. */
    double footing(Cell cell, Direction facing) {
        return switch (maze.get(cell)) {
            case WEB -> 0.35;
            case LEFT_BELT -> facing == Direction.LEFT ? 1.6 : 0.55;
            case RIGHT_BELT -> facing == Direction.RIGHT ? 1.6 : 0.55;
            default -> 1;
        };
    }

    Cell mirrorOpposite(Cell mirror) {
        return mirrors.get(mirrors.size() - 1 - mirrors.indexOf(mirror));
    }

    void countBite() {
        bites++;
    }

    int bites() {
        return bites;
    }

    boolean isCleared() {
        return level.room().hasBaron() ? bites == BITES : foodLeft == 0;
    }

    /** Returns the number of dots and pellets in the maze. */
    int foodLeft() {
        return foodLeft;
    }

    Level level() {
        return level;
    }

    Maze<Tile> maze() {
        return maze;
    }

    List<Cell> pellets() {
        return pellets;
    }

    Cell plate() {
        return plate;
    }
}
