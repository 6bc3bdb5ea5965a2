package arcade.games.muncher;

import arcade.kit.maze.Cell;

/** Something that happened in a step of a {@link Hunt}, and the points that it earned. */
record GameEvent(Kind kind, Cell cell, int points) {
    enum Kind {
        DOT_EATEN,
        PELLET_EATEN,
        GHOST_EATEN,
        /** All the ghosts were eaten on one pellet. */
        FEAST,
        FRUIT_APPEARED,
        FRUIT_EATEN,
        FRUIT_FADED,
        KEY_TAKEN,
        MIRROR_PASSED,
        BARON_BITTEN,
        FURY,
        CAUGHT
    }
}
