package arcade.games.muncher;

import arcade.kit.maze.Maze;
import java.util.Map;

/** What a cell of a maze holds. */
enum Tile {
    WALL,
    FLOOR,
    DOT,
    PELLET,
    /** Floor on which ghosts are slow. */
    TUNNEL,
    /** Open only to ghosts that are leaving the pen or going home. */
    DOOR,
    PEN,
    /** The floor outside the door. */
    PORCH,
    /** The floor on which fruit appears. */
    PLATE,
    START;

    static Maze<Tile> parse(String text) {
        Map<Character, Tile> legend = Map.of(
                '#', WALL, '_', FLOOR, '.', DOT, 'o', PELLET, '~', TUNNEL, '=', DOOR, 'P', PEN, 'G', PORCH, 'F', PLATE,
                'S', START);
        return Maze.parse(text, legend).withTunnels();
    }

    boolean isCorridor() {
        return this != WALL && this != DOOR && this != PEN;
    }
}
