package arcade.kit;

/** Converts a number of steps, of which a second has {@link Game#SECOND}, to other units. */
public final class Steps {
    private Steps() {}

    /** Returns the seconds that a countdown shows: rounded up, and never below 0. */
    public static int toSeconds(int steps) {
        return steps <= 0 ? 0 : (steps - 1) / Game.SECOND + 1;
    }

    /** Returns whole milliseconds, which are the unit of a score that is a time. */
    public static long toMillis(int steps) {
        return steps * 1000L / Game.SECOND;
    }
}
