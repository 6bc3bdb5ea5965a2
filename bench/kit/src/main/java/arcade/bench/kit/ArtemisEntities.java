package arcade.bench.kit;

import arcade.bench.kit.Flights.Flight;
import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;

/** The flights in artemis-odb, set for speed: one pooled component, an archetype, and the loop its weaver writes. */
final class ArtemisEntities implements Runnable {
    private final Flights flights = new Flights();
    private final World world;
    private final Archetype archetype;
    private final ComponentMapper<Motion> motions;
    private final EntitySubscription flying;
    private final int count;

    /** Public, as artemis-odb makes it by reflection. */
    public static final class Motion extends PooledComponent {
        float x;
        float y;
        float dx;
        float dy;

        @Override
        protected void reset() {}
    }

    ArtemisEntities(int count) {
        this.count = count;
        world = new World(new WorldConfiguration().expectedEntityCount(2 * count));
        archetype = new ArchetypeBuilder().add(Motion.class).build(world);
        motions = world.getMapper(Motion.class);
        flying = world.getAspectSubscriptionManager().get(Aspect.all(Motion.class));
    }

    @Override
    public void run() {
        IntBag entities = flying.getEntities();
        int[] ids = entities.getData();
        int alive = entities.size();
        for (int i = 0, size = alive; i < size; i++) {
            Motion motion = motions.get(ids[i]);
            motion.x += motion.dx;
            motion.y += motion.dy;
            if (Flights.isOut(motion.x, motion.y)) {
                world.delete(ids[i]);
                alive--;
            }
        }
        for (; alive < count; alive++) {
            Flight flight = flights.next();
            Motion motion = motions.get(world.create(archetype));
            motion.x = flight.x();
            motion.y = flight.y();
            motion.dx = flight.dx();
            motion.dy = flight.dy();
        }
        world.process();
    }
}
