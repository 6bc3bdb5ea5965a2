package arcade.bench.kit;

import arcade.api.SeededRandom;
import arcade.kit.geometry.Angles;
import java.util.random.RandomGenerator;

/**
 * What every object store is given: things fly at 1 to 5 pixels a frame until they leave a padded viewport, and are
 * then replaced. Their starts are worked out beforehand, so that no store is timed on trigonometry.
 */
final class Flights {
    static final int WIDTH = 800;
    static final int HEIGHT = 600;
    static final int PAD = 50;

    record Flight(float x, float y, float dx, float dy) {}

    private final Flight[] flights = new Flight[1 << 12];
    private int taken;

    Flights() {
        RandomGenerator random = SeededRandom.of(1);
        for (int i = 0; i < flights.length; i++) {
            double angle = random.nextDouble(360);
            double speed = random.nextDouble(1, 5);
            float dx = (float) (Angles.cos(angle) * speed);
            float dy = (float) (Angles.sin(angle) * speed);
            flights[i] = new Flight(random.nextFloat(WIDTH), random.nextFloat(HEIGHT), dx, dy);
        }
    }

    Flight next() {
        return flights[taken++ & (flights.length - 1)];
    }

    static boolean isOut(double x, double y) {
        return x < -PAD || x > WIDTH + PAD || y < -PAD || y > HEIGHT + PAD;
    }
}
