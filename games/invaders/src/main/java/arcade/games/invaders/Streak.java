package arcade.games.invaders;

/** The hits since the last miss, which multiply the score. It lasts from wave to wave. */
final class Streak {
    static final int HITS_PER_STEP = 5;
    static final int MAX_MULTIPLIER = 5;

    private int hits;

    /** Counts a hit, and returns whether that raised the multiplier. */
    boolean hit() {
        int before = multiplier();
        hits++;
        return multiplier() > before;
    }

    /** Starts again, and returns whether that cost a multiplier. */
    boolean reset() {
        boolean lost = multiplier() > 1;
        hits = 0;
        return lost;
    }

    int multiplier() {
        return Math.min(MAX_MULTIPLIER, 1 + hits / HITS_PER_STEP);
    }

    /** Returns the hits made towards the next multiplier; all of them at the highest. */
    int progress() {
        return multiplier() == MAX_MULTIPLIER ? HITS_PER_STEP : hits % HITS_PER_STEP;
    }
}
