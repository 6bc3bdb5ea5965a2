package arcade.bench.kit;

import arcade.api.Color;
import arcade.bench.kit.Flights.Flight;
import arcade.kit.pool.Particles;

/** The flights in the kit's bulk pool. */
final class KitParticles implements Runnable {
    private final Flights flights = new Flights();
    private final Particles particles = new Particles(Flights.WIDTH, Flights.HEIGHT, Flights.PAD);
    private final int count;

    KitParticles(int count) {
        this.count = count;
    }

    @Override
    public void run() {
        while (particles.count() < count) {
            Flight flight = flights.next();
            particles.add(flight.x(), flight.y(), flight.dx(), flight.dy(), Particles.FOREVER, 1, Color.WHITE);
        }
        particles.step();
    }
}
