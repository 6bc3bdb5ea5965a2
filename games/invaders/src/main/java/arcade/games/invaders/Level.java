package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

/** A wave's plan, and how hard it fights: harder with each number, without end, and against two players. */
record Level(int number, Plan plan, int players) {
    /** Returns a wave, counted from 1. After the last, the plans come round again. */
    static Level wave(int number, int players) {
        return new Level(number, Plan.ALL.get((number - 1) % Plan.ALL.size()), players);
    }

    /** Returns a fight of the boss rush, counted from 1. */
    static Level rush(int number, int players) {
        return new Level(1 + 3 * number, number % 2 == 1 ? Plan.MOTHERSHIP : Plan.QUEEN, players);
    }

    /** Returns where the formation's top row starts: lower in every fourth wave, up to the thirteenth. */
    int top() {
        return 48 + Formation.DROP * Math.min(3, (number - 1) / 4);
    }

    /** Returns the steps between two strides of a formation with this many aliens left. */
    int strideSteps(int aliens) {
        int fastest = Math.max(2, 4 - number / 6);
        return fastest + (aliens - 1) * 20 / (22 + number + 10 * (players - 1));
    }

    /** Returns the steps from the wave's start for which no bomb falls near a cannon. */
    int calmSteps() {
        return (number == 1 ? 10 : plan.boss() != null ? 5 : 3) * SECOND;
    }

    /** Returns the average steps between two bombs. */
    int bombSteps() {
        return 10 + 400 / (4 + number + 2 * (players - 1));
    }

    double bombSpeed(Species species) {
        return species.bombSpeed * (0.7 + 0.2 * StrictMath.sqrt(number));
    }

    int diveSteps() {
        return 3 * SECOND / 2 + 10 * SECOND / number;
    }

    /** Returns the hits that a boss's gun takes. Its eye takes twice as many. */
    int gunHits() {
        return (3 + number / 4) * (1 + players) / 2;
    }
}
