package arcade.games.muncher;

import static arcade.kit.Game.SECOND;

/**
 * How hard a level is. Speeds are in cells a second, and times in steps.
 *
 * @param release the time between one ghost leaving the pen and the next
 */
record Pace(double muncher, double ghost, int fright, int scatter, int chase, int release) {
    /** Every level is harder than the last. Ghosts start at three quarters of the muncher's speed, and pass it in the 24th. */
    static Pace of(int level) {
        double difficulty = (level - 1.0) / (level + 11);
        double ease = 1 - difficulty;
        return new Pace(
                6.4 + 3.6 * difficulty,
                4.7 + 6.2 * difficulty,
                (int) (SECOND + 7 * SECOND * ease),
                (int) (7 * SECOND * ease),
                (int) (16 * SECOND + 20 * SECOND * difficulty),
                (int) (SECOND / 2.0 + 3.5 * SECOND * ease));
    }
}
