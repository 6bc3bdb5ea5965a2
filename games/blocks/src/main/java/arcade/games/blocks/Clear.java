package arcade.games.blocks;

import java.util.List;

/**
 * What one piece has cleared.
 *
 * @param spin whether a T was turned into a place with three corners filled
 * @param backToBack whether this clear and the one before were each four rows or a spin
 * @param combo how many pieces in a row cleared something before this one
 * @param emptied whether it leaves no block in the well
 */
record Clear(int rows, boolean spin, boolean backToBack, int combo, boolean emptied) {
    private static final List<String> NAMES = List.of("SINGLE", "DOUBLE", "TRIPLE", "FOUR!");
    private static final List<Integer> POINTS = List.of(100, 300, 500, 800);

    int points() {
        int plain = spin ? 400 * (rows + 1) : POINTS.get(rows - 1);
        return (backToBack ? plain * 3 / 2 : plain) + 50 * combo + (emptied ? 2000 : 0);
    }

    /** Returns the rows of garbage that it sends to a rival. */
    int garbage() {
        int plain = spin ? 2 * rows : rows == 4 ? 4 : rows - 1;
        return plain + (backToBack ? 1 : 0) + Math.min(4, combo / 2) + (emptied ? 6 : 0);
    }

    String name() {
        return emptied ? "ALL CLEAR!" : (spin ? "SPIN " : "") + NAMES.get(rows - 1);
    }
}
