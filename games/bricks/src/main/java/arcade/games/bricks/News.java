package arcade.games.bricks;

import arcade.kit.maze.Cell;

/** Something that has happened on the court, at a pixel, for the game to score and make a show of. */
sealed interface News {
    /** A ball has met something and changed nothing. */
    record Bounced(Surface surface, double x, double y) implements News {}

    /** A brick has been hit. It is named as it was before, and gives points only if it has broken. */
    record Hit(Brick brick, Cell cell, int points) implements News {}

    record Caught(Power power, double x, int points) implements News {}

    /** A ball has gone past the paddle. There may be others. */
    record Missed(double x) implements News {}

    record Served() implements News {}

    record Fired() implements News {}

    /** What a ball can bounce off. */
    enum Surface {
        FRAME,
        PADDLE,
        TIP,
        NET
    }
}
