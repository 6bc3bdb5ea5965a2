package arcade.kit.maze;

import java.util.Map;
import java.util.random.RandomGenerator;

/** The cells of the mazes in these tests. */
enum Tile {
    FLOOR,
    WALL,
    PLAYER;

    static Maze<Tile> parse(String text) {
        return Maze.parse(text, Map.of('.', FLOOR, '#', WALL, 'P', PLAYER));
    }

    /** Returns up to 9x9 cells, a third of them walls, with tunnels half of the time. The top-left one is floor. */
    static Maze<Tile> random(RandomGenerator random) {
        Maze<Tile> maze = Maze.filled(random.nextInt(1, 10), random.nextInt(1, 10), FLOOR);
        for (Cell cell : maze.findAll(FLOOR)) {
            maze.set(cell, random.nextInt(3) == 0 ? WALL : FLOOR);
        }
        maze.set(new Cell(0, 0), FLOOR);
        return random.nextBoolean() ? maze.withTunnels() : maze;
    }
}
