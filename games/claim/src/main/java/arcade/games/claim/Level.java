package arcade.games.claim;

/** How hard a level is. Speeds are in pixels a step, and times in steps. */
record Level(int number) {
    int tangles() {
        return number < 3 ? 1 : 2;
    }

    double tangleSpeed() {
        // The second tangle is enough of a step up, so the speed stays as it is when that comes.
        return Math.min(2.6, 1 + 0.2 * (number - tangles()));
    }

    /** Returns the chance that a tangle's next dash is aimed at a marker that is drawing. */
    double aggression() {
        return Math.min(0.6, 0.08 * number);
    }

    /** Always below the marker's, so that a spark can be outrun. */
    double sparkSpeed() {
        return Math.min(1.75, 0.8 + 0.1 * number);
    }

    /** Returns how many sparks patrol once a life has lasted this long. */
    int sparks(int age) {
        return Math.min(5, 2 + age / Math.max(900, 2100 - 150 * number));
    }

    /** Returns how long the marker may rest in the open before the fuse burns. */
    int fuseDelay() {
        return Math.max(15, 45 - 5 * number);
    }
}
