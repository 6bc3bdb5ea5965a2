package arcade.games.rocks;

import arcade.kit.Game;

/** The difficulty curve. Levels count from 1. */
record Level(int number) {
    int rocks() {
        return Math.min(3 + number / 2, 9);
    }

    /** Returns the factor on the speed of rocks. */
    double pace() {
        return Math.min(0.9 + 0.08 * number, 2.4);
    }

    /** Returns the steps between one saucer and the next. */
    int saucerSteps() {
        return Math.max(13 - number, 4) * Game.SECOND;
    }

    int reloadSteps() {
        return Math.max(110 - 8 * number, 45);
    }

    double boltSpeed() {
        return Math.min(2 + 0.2 * number, 4.4);
    }

    /** Returns the most by which a freighter misses, in degrees. */
    double aimError() {
        return Math.max(22 - 2 * number, 5);
    }
}
