package arcade.runtime.step;

import java.util.NavigableSet;

/** Chooses what to forget of a run's past, so that the gaps grow in proportion to their distance from the present. */
public final class Thinning {
    /** Within about this distance the gaps are all alike. */
    private static final int NEAR_STEPS = 10 * Ticks.PER_SECOND;

    private Thinning() {}

    /** Returns the step whose removal leaves the smallest gap for its distance from {@code now}. It is not the first, the last or {@code now}, so there must be another. */
    public static long leastMissed(NavigableSet<Long> steps, long now) {
        long chosen = -1;
        double least = Double.MAX_VALUE;
        long before = -1;
        long step = -1;
        for (long after : steps) {
            double loss = (double) (after - before) / (double) (Math.abs(step - now) + NEAR_STEPS);
            if (before >= 0 && step != now && loss < least) {
                least = loss;
                chosen = step;
            }
            before = step;
            step = after;
        }
        return chosen;
    }
}
