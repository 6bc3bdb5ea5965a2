package arcade.bench.kit;

import arcade.api.SeededRandom;
import arcade.kit.geometry.Angles;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * What every collision engine is given: a closed square of boxes that start apart, with a wall for every ten movers.
 * Movers go 1 to 6 pixels a frame, and bounce off walls and each other.
 */
final class Scene {
    /** Physics engines lose energy in crowded contacts. They get the movers' speeds back this often, in frames. */
    static final int SPEED_RESET = 256;

    private static final int BORDER = 32;

    /** A box by its top-left corner, with its velocity in pixels a frame. */
    record Box(int x, int y, int width, int height, double dx, double dy) {
        double speed() {
            return Math.hypot(dx, dy);
        }

        double centerX() {
            return x + width / 2.0;
        }

        double centerY() {
            return y + height / 2.0;
        }
    }

    final int side;
    final List<Box> walls = new ArrayList<>();
    final List<Box> movers = new ArrayList<>();

    private final RandomGenerator random = SeededRandom.of(1);
    private final BitSet taken = new BitSet();
    private final boolean mixed;

    /**
     * Makes a scene named by a layout and a number of movers, as in {@code even-100}. Even has 8×8 boxes, a mover to
     * every 1,024 square pixels; crowded has one to every 256; mixed is as even, with sides from 2 to 64.
     */
    Scene(String name) {
        int count = Integer.parseInt(name.substring(name.indexOf('-') + 1));
        mixed = name.startsWith("mixed");
        side = (int) Math.sqrt(count * (name.startsWith("crowded") ? 256.0 : 1024.0));
        walls.add(new Box(-BORDER, -BORDER, side + 2 * BORDER, BORDER, 0, 0));
        walls.add(new Box(-BORDER, side, side + 2 * BORDER, BORDER, 0, 0));
        walls.add(new Box(-BORDER, 0, BORDER, side, 0, 0));
        walls.add(new Box(side, 0, BORDER, side, 0, 0));
        for (int i = 0; i < count / 10; i++) {
            walls.add(place(0));
        }
        for (int i = 0; i < count; i++) {
            movers.add(place(random.nextDouble(1, 6)));
        }
    }

    private Box place(double speed) {
        int width = size();
        int height = size();
        double angle = random.nextDouble(360);
        int x;
        int y;
        do {
            x = random.nextInt(side - width);
            y = random.nextInt(side - height);
        } while (!isFree(x, y, width, height));
        for (int row = y; row < y + height; row++) {
            taken.set(row * side + x, row * side + x + width);
        }
        return new Box(x, y, width, height, Angles.cos(angle) * speed, Angles.sin(angle) * speed);
    }

    private int size() {
        return mixed ? random.nextInt(2, random.nextInt(10) == 0 ? 65 : 17) : 8;
    }

    private boolean isFree(int x, int y, int width, int height) {
        for (int row = y; row < y + height; row++) {
            if (!taken.get(row * side + x, row * side + x + width).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
