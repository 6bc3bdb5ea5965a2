package arcade.web.patch;

import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/** Ranges as the JDK derives them: by a mask where that is even, and otherwise by a remainder, with rejection. */
public final class RandomGeneratorPatch {
    private RandomGeneratorPatch() {}

    public static int nextInt(RandomGenerator random, int bound) {
        return nextInt(random, 0, bound);
    }

    public static int nextInt(RandomGenerator random, int origin, int bound) {
        return (int) within(random::nextInt, Integer.MAX_VALUE, origin, bound);
    }

    public static long nextLong(RandomGenerator random, long bound) {
        return nextLong(random, 0, bound);
    }

    public static long nextLong(RandomGenerator random, long origin, long bound) {
        return within(random::nextLong, Long.MAX_VALUE, origin, bound);
    }

    private static long within(LongSupplier source, long most, long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        long count = bound - origin;
        while (true) {
            long bits = source.getAsLong();
            long positive = (bits >>> 1) & most;
            if (Long.bitCount(count) == 1) {
                return origin + (bits & (count - 1));
            } else if (count < 0 || count > most) {
                if (bits >= origin && bits < bound) {
                    return bits;
                }
            } else if (positive - positive % count <= most - (count - 1)) {
                return origin + positive % count;
            }
        }
    }
}
