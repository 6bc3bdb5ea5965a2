package arcade.games.rocks;

/** Something that has just happened to a body, and what it is worth. */
record News(Kind kind, Body body, int points) {
    enum Kind {
        FIRED,
        ARRIVED,
        WARPED,
        DESTROYED,
        /** Destroyed so near to the ship that it counts double. */
        CLOSE_CALL,
        COLLECTED
    }

    News(Kind kind, Body body) {
        this(kind, body, 0);
    }
}
