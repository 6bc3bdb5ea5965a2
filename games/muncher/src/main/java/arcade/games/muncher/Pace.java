package arcade.games.muncher;

import static arcade.kit.Game.SECOND;

/**
 * How hard a level is. Speeds are in cells a second, and times in steps.
 *
 * @param release the time between one ghost leaving the pen and the next
 */
record Pace(double muncher, double ghost, int fright, int scatter, int chase, int release) {
    static final int HARDEST_LEVEL = 11;

    /** Ghosts start at three quarters of the muncher's speed, and never quite reach it. */
    static Pace of(int level) {
        int rank = Math.min(level, HARDEST_LEVEL) - 1;
        return new Pace(
                6.4 + 0.2 * rank,
                4.8 + 0.33 * rank,
                8 * SECOND - 33 * rank,
                7 * SECOND - 24 * rank,
                16 * SECOND + 60 * rank,
                4 * SECOND - 18 * rank);
    }
}
