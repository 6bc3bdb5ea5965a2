package arcade.games.claim;

import static arcade.kit.Game.SECOND;

/** How hard a level is. Each is harder than the last. Speeds are in pixels a step, and times in steps. */
record Level(int number) {
    private static final int MOST_SPARKS = 5;

    Picture picture() {
        return Picture.ALL.get((number - 1) % Picture.ALL.size());
    }

    /** Returns 0 for the first level, and ever nearer to 1 after it. */
    private double difficulty() {
        return (number - 1.0) / (number + 11);
    }

    /** Returns the percentage of the field that wins it. */
    int goal() {
        return Math.min(75, 55 + 5 * number);
    }

    Tangle.Build tangle() {
        return new Tangle.Build(0.7 + 2.2 * difficulty(), 0.8 * difficulty(), Math.min(48, 26 + 5 * number), 1);
    }

    Tangle.Build greatTangle() {
        return new Tangle.Build(0.85 * tangle().pace(), tangle().aggression(), 54, 3);
    }

    double miteSpeed() {
        return 0.4 + difficulty();
    }

    /** Returns degrees a step. */
    double spinnerSpeed() {
        return 1 + 2 * difficulty();
    }

    /** Always below the marker's, so that a spark can be outrun. */
    double sparkSpeed() {
        return 0.75 + 1.2 * difficulty();
    }

    /** Returns how many sparks patrol once a life has lasted this long. The first level begins with none. */
    int sparks(int age) {
        return Math.min(MOST_SPARKS, (number == 1 ? 0 : 2) + (int) (age / (40 * SECOND * (1 - 0.7 * difficulty()))));
    }

    /** Returns how long the marker may rest in the open before the fuse burns. */
    int fuseDelay() {
        return (int) (15 + 75 * (1 - difficulty()) * (1 - difficulty()));
    }
}
