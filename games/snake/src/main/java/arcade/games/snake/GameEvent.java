package arcade.games.snake;

import arcade.kit.maze.Cell;

/**
 * Something that happened in a {@link Garden}.
 *
 * @param snake the index of the snake that did it, or {@link #NOBODY}
 * @param worth its points at the first level
 */
record GameEvent(Kind kind, Cell cell, int snake, int worth) {
    static final int NOBODY = -1;

    /** What can happen in a step. */
    enum Kind {
        APPLE_EATEN,
        PRIZE_APPEARED,
        PRIZE_EATEN,
        PRIZE_FADED,
        BURROWED,
        SPROUTED,
        WARNED,
        CLOSED,
        CRASHED
    }

    GameEvent(Kind kind, Cell cell) {
        this(kind, cell, NOBODY, 0);
    }
}
