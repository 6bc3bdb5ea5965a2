package arcade.bench.kit;

import arcade.bench.kit.Flights.Flight;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Results;

/** The flights in Dominion, set for speed: one component, a prepared composition and a query that is kept. */
final class DominionEntities implements Runnable {
    private final Flights flights = new Flights();
    private final Dominion dominion = Dominion.create();
    private final Composition.Of1<Motion> composition = dominion.composition().of(Motion.class);
    private final Results<Results.With1<Motion>> flying;
    private final int count;
    private int alive;

    private static final class Motion {
        float x;
        float y;
        final float dx;
        final float dy;

        Motion(Flight flight) {
            x = flight.x();
            y = flight.y();
            dx = flight.dx();
            dy = flight.dy();
        }
    }

    DominionEntities(int count) {
        this.count = count;
        refill();
        flying = dominion.findEntitiesWith(Motion.class);
    }

    @Override
    public void run() {
        for (Results.With1<Motion> result : flying) {
            Motion motion = result.comp();
            motion.x += motion.dx;
            motion.y += motion.dy;
            if (Flights.isOut(motion.x, motion.y) && dominion.deleteEntity(result.entity())) {
                alive--;
            }
        }
        refill();
    }

    private void refill() {
        for (; alive < count; alive++) {
            dominion.createPreparedEntity(composition.withValue(new Motion(flights.next())));
        }
    }
}
