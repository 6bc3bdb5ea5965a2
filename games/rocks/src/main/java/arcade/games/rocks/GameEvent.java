package arcade.games.rocks;

/** Something that has just happened to a body, and what it is worth to a player. Player 0 is nobody. */
record GameEvent(Kind kind, Body body, int player, int points) {
    enum Kind {
        FIRED,
        /** A ship's gun had no charge for a press. */
        MISFIRED,
        ARRIVED,
        WARPED,
        /** Hit, but not destroyed. */
        DENTED,
        DESTROYED,
        /** Destroyed so near to the ship that it counts double. */
        CLOSE_CALL,
        COLLECTED
    }

    GameEvent(Kind kind, Body body) {
        this(kind, body, 0, 0);
    }
}
