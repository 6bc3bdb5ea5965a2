package arcade.runtime.step;

/** The fixed step's clock. */
public final class Ticks {
    public static final int PER_SECOND = 60;

    /** The longest run that can be replayed: 24 hours. */
    public static final long MAX_STEPS = 24L * 3600 * PER_SECOND;

    private Ticks() {}

    /** Returns the length of a step, counted from 0, such that each sixty add up to exactly a second. */
    static long micros(long step) {
        return (step + 1) * 1_000_000 / PER_SECOND - step * 1_000_000 / PER_SECOND;
    }
}
