package arcade.games.bricks;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Decides which broken bricks drop a capsule, and what is in it. */
final class Dealer {
    private static final int MAX_FALLING = 3;

    private final RandomGenerator random;
    private final Deque<Power> deck = new ArrayDeque<>();
    private int bricksToCapsule = 3;

    /** A beginner's first capsule is the best. */
    Dealer(RandomGenerator random, boolean beginner) {
        this.random = random;
        if (beginner) {
            deck.add(Power.MULTI);
        }
    }

    /** Counts a broken brick, and returns what it drops while so many capsules are falling. */
    Optional<Power> deal(int falling) {
        if (--bricksToCapsule > 0 || falling >= MAX_FALLING) {
            return Optional.empty();
        }
        if (deck.isEmpty()) {
            deck.addAll(Power.shuffled(random));
        }
        bricksToCapsule = random.nextInt(6, 12);
        return Optional.of(deck.remove());
    }
}
