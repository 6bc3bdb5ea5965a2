package arcade.runtime.process;

/**
 * Keeps a heap in proportion to what is alive in it. The serial collector of JDK 25 grows the old generation to the
 * heap's limit before it first collects it, and a busy game's frames end up there by the megabyte.
 */
public final class HeapGuard {
    private static final long ALLOWANCE = 48 << 20;

    /** The limit is this many times the live data. JDKs that collect the old generation unasked stay below it. */
    private static final int TIMES_ALIVE = 6;

    private volatile long limit = ALLOWANCE;

    /** Collects the garbage if there is too much, and says whether it did. */
    public boolean check() {
        if (used() <= limit) {
            return false;
        }
        System.gc();
        limit = ALLOWANCE + TIMES_ALIVE * used();
        return true;
    }

    private static long used() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory();
    }
}
