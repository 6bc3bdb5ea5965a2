package arcade.games.bricks;

/** The run of broken bricks that multiplies their points. */
final class Chain {
    static final int BRICKS_A_STEP = 4;
    private static final int TOP_MULTIPLIER = 8;
    static final int LONGEST = BRICKS_A_STEP * (TOP_MULTIPLIER - 1);

    private int length;

    void extend() {
        length = Math.min(LONGEST, length + 1);
    }

    void halve() {
        length /= 2;
    }

    int length() {
        return length;
    }

    int multiplier() {
        return 1 + length / BRICKS_A_STEP;
    }
}
