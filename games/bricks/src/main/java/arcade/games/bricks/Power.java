package arcade.games.bricks;

import arcade.kit.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;

/** What a capsule gives. */
enum Power {
    /** Splits each ball in three. */
    MULTI(0, 6),
    WIDE(20, 4),
    /** The paddle fires by itself. */
    LASER(7, 3),
    /** Balls burn through all but steel. */
    FIRE(6, 2),
    SLOW(12, 2),
    /** Sends one missed ball back. */
    NET(25, 3),
    /** A narrow paddle, for double points. */
    TINY(12, 3),
    LIFE(0, 1);

    private final int seconds;
    private final int weight;

    Power(int seconds, int weight) {
        this.seconds = seconds;
        this.weight = weight;
    }

    /** Returns all of them in random order, the common ones several times. Dealing from this keeps luck even. */
    static Deque<Power> shuffled(RandomGenerator random) {
        List<Power> deck = new ArrayList<>();
        for (Power power : values()) {
            for (int i = 0; i < power.weight; i++) {
                deck.add(random.nextInt(deck.size() + 1), power);
            }
        }
        return new ArrayDeque<>(deck);
    }

    /** Returns how long it lasts: 0 for one that acts at once. */
    int steps() {
        return seconds * Game.SECOND;
    }
}
