package arcade.games.bricks;

import arcade.kit.maze.Cell;

/** Something that has happened on the court, at a pixel, for the game to score and show. */
sealed interface GameEvent {
    /** An event that is worth points to a player. */
    sealed interface Scored extends GameEvent {
        int player();

        int points();
    }

    /** A ball has met something and changed nothing. */
    record Bounced(Surface surface, double x, double y) implements GameEvent {}

    /** A brick has been hit. It is named as it was before, and gives points only if it has broken. */
    record Hit(Brick brick, Cell cell, int player, int points) implements Scored {}

    /** A drifter or the warden has been hit. */
    record Struck(Foe foe, int player, int points) implements Scored {}

    record Caught(Power power, Paddle paddle, int player, int points) implements Scored {}

    /** A brick has appeared in a cell, or a lock there has opened. */
    record Built(Brick brick, Cell cell) implements GameEvent {}

    record Stunned(Paddle paddle) implements GameEvent {}

    /** A ball has gone past the paddles. There may be others. */
    record Missed(double x) implements GameEvent {}

    /** What is only heard. */
    enum Noise implements GameEvent {
        SERVED,
        FIRED,
        SPARKED,
        LOWERED
    }

    /** What a ball can bounce off. */
    enum Surface {
        FRAME,
        PADDLE,
        TIP,
        NET,
        BUMPER,
        PORTAL
    }
}
