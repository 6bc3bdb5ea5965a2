package arcade.kit;

import arcade.kit.pool.DensePool;
import java.util.Optional;

/** The active spawners of one world, in the order in which they were activated. */
final class Spawners {
    private final DensePool<Spawner> active = new DensePool<>();

    void activate(Spawner spawner, World world) {
        for (Spawner other : active) {
            if (other.kind == spawner.kind) {
                throw new IllegalStateException(
                        spawner.kind.getSimpleName() + " has an active spawner already: deactivate that one first");
            }
        }
        spawner.deactivate();
        spawner.world = world;
        spawner.id = active.add(spawner);
        spawner.activated();
    }

    void remove(Spawner spawner) {
        active.remove(spawner.id);
        spawner.id = 0;
    }

    <S extends Spawner> Optional<S> find(Class<S> type) {
        for (Spawner spawner : active) {
            if (type.isInstance(spawner)) {
                return Optional.of(type.cast(spawner));
            }
        }
        return Optional.empty();
    }

    void deactivate(Class<? extends Actor> kind) {
        for (Spawner spawner : active) {
            if (kind.isAssignableFrom(spawner.kind)) {
                spawner.deactivate();
            }
        }
    }

    void run() {
        if (active.size() > 0) {
            for (Spawner spawner : active) {
                spawner.run();
            }
        }
    }
}
