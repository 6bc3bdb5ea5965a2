package arcade.games.invaders;

/** What a {@link Capsule} holds. */
enum Power {
    /** For a while, three shots can be in the air. */
    RAPID,
    /** For a while, shots go on through the aliens that they hit. */
    LANCE,
    /** The shields are made whole. */
    REPAIR
}
