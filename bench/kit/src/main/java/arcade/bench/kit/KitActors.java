package arcade.bench.kit;

import arcade.bench.kit.Flights.Flight;
import arcade.kit.Actor;
import arcade.kit.World;

/** The flights as ordinary actors, each a new object that moves and removes itself. */
final class KitActors implements Runnable {
    private final Flights flights = new Flights();
    private final World world = new World(Flights.WIDTH, Flights.HEIGHT, 0);
    private final int count;

    private static final class Mote extends Actor {
        private final double dx;
        private final double dy;

        Mote(Flight flight) {
            dx = flight.dx();
            dy = flight.dy();
        }

        @Override
        protected void run() {
            move(dx, dy);
            if (Flights.isOut(x(), y())) {
                remove();
            }
        }
    }

    KitActors(int count) {
        this.count = count;
    }

    @Override
    public void run() {
        for (int i = world.count(Mote.class); i < count; i++) {
            Flight flight = flights.next();
            world.add(new Mote(flight), flight.x(), flight.y());
        }
        world.step();
    }
}
