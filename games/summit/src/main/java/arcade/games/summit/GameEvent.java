package arcade.games.summit;

/** Something that happened in a step of a {@link Climb}, and where. */
record GameEvent(Type type, double x, double y) {
    enum Type {
        JUMP,
        AIR_JUMP,
        LAND,
        SPRING,
        STOMP,
        CRACK,
        GEM,
        STAR,
        KEY,
        FEATHER,
        LANTERN,
        FALL,
        GOAL
    }
}
