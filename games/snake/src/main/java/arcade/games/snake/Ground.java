package arcade.games.snake;

import arcade.kit.maze.Maze;
import java.util.Map;

/** What a cell of a level holds. */
enum Ground {
    GRASS,
    WALL,
    /** Where player 1's head starts, facing right. */
    START_1,
    /** Where player 2's head starts, facing left. */
    START_2;

    /** Reads a level, in which a gap in the outer wall leads to the other side. */
    static Maze<Ground> parse(String text) {
        return Maze.parse(text, Map.of('.', GRASS, '#', WALL, '1', START_1, '2', START_2))
                .withTunnels();
    }
}
