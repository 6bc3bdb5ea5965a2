package arcade.web.patch;

import java.util.Random;

/** The range that {@link Random} specifies for itself. */
public final class RandomPatch {
    private RandomPatch() {}

    public static int nextInt(Random random, int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return Integer.bitCount(bound) == 1
                ? (int) ((bound * (long) (random.nextInt() >>> 1)) >> 31)
                : RandomGeneratorPatch.nextInt(random, 0, bound);
    }
}
