package arcade.games.blocks;

import arcade.kit.Randoms;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Deals all seven shapes in a random order, again and again. */
final class Bag {
    static final int PREVIEW = 5;

    private final RandomGenerator random;
    private final List<Shape> coming = new ArrayList<>();

    Bag(RandomGenerator random) {
        this.random = random;
        refill();
    }

    Shape take() {
        Shape next = coming.remove(0);
        if (coming.size() < PREVIEW) {
            refill();
        }
        return next;
    }

    List<Shape> preview() {
        return List.copyOf(coming.subList(0, PREVIEW));
    }

    private void refill() {
        List<Shape> seven = new ArrayList<>(List.of(Shape.values()));
        Randoms.shuffle(seven, random);
        coming.addAll(seven);
    }
}
