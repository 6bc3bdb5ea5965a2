package arcade.kit;

import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Shuffles and picks with a run's random numbers, which {@code Collections.shuffle} cannot take on Java 17. */
public final class Randoms {
    private Randoms() {}

    /** Puts a list into a random order, each as likely as any other. A seed gives the same order on every JDK. */
    public static void shuffle(List<?> list, RandomGenerator random) {
        for (int last = list.size() - 1; last > 0; last--) {
            Collections.swap(list, last, random.nextInt(last + 1));
        }
    }

    /** Returns one of the items, each as likely as any other. */
    public static <T> T pick(List<T> items, RandomGenerator random) {
        if (items.isEmpty()) {
            throw new IllegalArgumentException("Cannot pick from an empty list");
        }
        return items.get(random.nextInt(items.size()));
    }
}
