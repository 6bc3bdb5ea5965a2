package arcade.runtime.render;

import java.util.Arrays;

/**
 * Finds where two display lists differ. Figures are paired in order, and every figure without a partner is damage. Any
 * such pairing is correct, since an undamaged pixel then lies under the same figures in the same order; a better one
 * only repaints less.
 */
final class Diff {
    /** How many old figures are tried for each new one, which keeps a pile in one place from taking quadratic time. */
    private static final int MAX_TRIES = 8;

    /** With this many figures, finding out that all has changed costs a good part of painting it. */
    private static final int MANY_FIGURES = 500;

    private static final int SKIPPED_FRAMES = 7;
    private static final int NONE = Integer.MAX_VALUE;

    /** A hash table of the old figures by place, as chains of rising indices. */
    private int[] first = new int[0];

    private int[] next = new int[0];

    /** How many more frames with many figures are repainted whole without comparing, as the last comparison ended so. */
    private int framesToSkip;

    void compare(DisplayList old, DisplayList now, Damage damage) {
        if (framesToSkip > 0 && now.size() >= MANY_FIGURES) {
            framesToSkip--;
            damage.addAll();
        } else {
            pair(old, now, damage);
            framesToSkip = damage.isWhole() && Math.min(old.size(), now.size()) >= MANY_FIGURES ? SKIPPED_FRAMES : 0;
        }
    }

    private void pair(DisplayList old, DisplayList now, Damage damage) {
        boolean indexed = false;
        int unpaired = 0;
        for (int i = 0; i < now.size() && !damage.isWhole(); i++) {
            PlacedFigure placed = now.get(i);
            int partner = unpaired;
            if (partner == old.size() || !placed.continues(old.get(partner))) {
                if (!indexed) {
                    index(old, unpaired);
                    indexed = true;
                }
                partner = find(old, unpaired, placed);
            }
            if (partner == NONE) {
                damage.add(placed);
                continue;
            }
            while (unpaired < partner) {
                damage.add(old.get(unpaired++));
            }
            placed.figure.addChanges(old.get(unpaired++).figure, placed, damage);
        }
        while (unpaired < old.size() && !damage.isWhole()) {
            damage.add(old.get(unpaired++));
        }
    }

    private void index(DisplayList old, int from) {
        int slots = 2 * Integer.highestOneBit(old.size() + 1);
        if (first.length != slots) {
            first = new int[slots];
            next = new int[slots];
        }
        Arrays.fill(first, NONE);
        for (int i = old.size() - 1; i >= from; i--) {
            int slot = old.get(i).placeHash() & (slots - 1);
            next[i] = first[slot];
            first[slot] = i;
        }
    }

    private int find(DisplayList old, int from, PlacedFigure placed) {
        int slot = placed.placeHash() & (first.length - 1);
        while (first[slot] < from) {
            first[slot] = next[first[slot]];
        }
        for (int i = first[slot], tries = 0; i != NONE && tries < MAX_TRIES; i = next[i], tries++) {
            if (placed.continues(old.get(i))) {
                return i;
            }
        }
        return NONE;
    }
}
