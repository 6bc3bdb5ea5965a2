package arcade.games.muncher;

import arcade.kit.maze.Maze;

/** What a cell of a maze holds, and its character in the maze's file. */
enum Tile {
    WALL('#'),
    FLOOR('_'),
    DOT('.'),
    PELLET('o'),
    /** Floor on which ghosts are slow. */
    TUNNEL('~'),
    /** Open only to ghosts that are leaving the pen or going home. */
    DOOR('='),
    PEN('P'),
    /** The floor outside the door. */
    PORCH('G'),
    /** The floor on which fruit appears. */
    PLATE('F'),
    START('S'),
    /** Floor on which the muncher is slow. */
    WEB('w'),
    /** Sends the muncher to the mirror that is diagonally opposite. */
    MIRROR('M'),
    /** The two sets of gates are shut by turns. */
    FIRST_GATE('1'),
    SECOND_GATE('2'),
    /** Belts speed the muncher up one way, and slow it down the other. */
    LEFT_BELT('<'),
    RIGHT_BELT('>'),
    /** Opens the locks in the other half of the maze. */
    KEY('K'),
    /** Open only to ghosts. */
    LOCK('L');

    private final char symbol;

    Tile(char symbol) {
        this.symbol = symbol;
    }

    static Maze<Tile> parse(String text) {
        return Maze.parse(text, values(), tile -> tile.symbol).withTunnels();
    }

    boolean isCorridor() {
        return this != WALL && this != DOOR && this != PEN;
    }
}
