package arcade.games.invaders;

/** The three kinds of alien. */
enum Species {
    /** Drops slow bombs. */
    DRIFTER(10, 2),
    /** Leaves the formation to dive at the cannon, from the second wave on. */
    MOTH(20, 2.5),
    /** Aims its bombs. */
    SEER(30, 3);

    final int points;

    /** The pixels that its bombs fall in a step, in the first wave. */
    final double bombSpeed;

    Species(int points, double bombSpeed) {
        this.points = points;
        this.bombSpeed = bombSpeed;
    }
}
