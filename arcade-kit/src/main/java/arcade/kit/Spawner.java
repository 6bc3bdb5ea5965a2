package arcade.kit;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The manager of one kind of actor: it decides when the next wave, saucer or fruit comes. Give it its arguments in a
 * constructor, pass it to {@link World#activate}, and ask it what you like through methods of your own.
 */
public abstract class Spawner {
    final Class<? extends Actor> kind;

    @Nullable
    World world;

    /** Its id among the world's spawners, or 0 while it is not active. */
    int id;

    protected Spawner(Class<? extends Actor> kind) {
        this.kind = kind;
    }

    /** Called on activation. */
    @Initializer
    protected void activated() {}

    /** Called each step before any actor runs, so that what it adds runs in the same step. */
    protected abstract void run();

    /** Called on deactivation. */
    protected void deactivated() {}

    /** Returns the world in which it was activated. */
    public final World world() {
        if (world == null) {
            throw new IllegalStateException(getClass().getName() + " is in no world yet: pass it to world.activate()");
        }
        return world;
    }

    /** Returns the random stream of this kind's manager, which nothing else draws from. */
    public final RandomGenerator random() {
        return world().streams.ofSpawner(kind);
    }

    /** Returns how many actors of its kind there are. */
    public final int count() {
        return world().count(kind);
    }

    public final boolean isActive() {
        return id != 0;
    }

    /** Stops it from running, and leaves its actors as they are. Harmless when it is not active. */
    public final void deactivate() {
        if (isActive()) {
            world().spawners.remove(this);
            deactivated();
        }
    }
}
