package arcade.games.blast;

/** The kinds of monster. {@link Monster} has their habits. */
enum Species {
    SLIME(40, 1, 100),
    BEETLE(20, 1, 200),
    HOUND(24, 1, 300),
    TURTLE(36, 2, 400),
    JELLY(32, 1, 300),
    /** Half of a jelly. */
    DROP(22, 1, 150),
    WISP(38, 1, 500),
    RAT(22, 1, 600),
    IMP(26, 1, 700),
    KING(34, 8, 10_000);

    final int pace;
    final int health;
    final int points;

    Species(int pace, int health, int points) {
        this.pace = pace;
        this.health = health;
        this.points = points;
    }
}
