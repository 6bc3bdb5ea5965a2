package arcade.kit;

import arcade.kit.pool.DensePool;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The actors of exactly one class in one world, and what they collide with. */
final class Kind implements Consumer<Actor> {
    final World world;
    final Class<? extends Actor> type;
    final RandomGenerator random;
    final DensePool<Actor> actors = new DensePool<>();

    /** One for each kind that a mover of this kind has handlers with. */
    Pair[] pairs = {};

    /** Made when the kind is first searched, so that actors that nothing hits pay nothing for it. */
    private @Nullable Grid grid;

    /** Whether a move is just an addition: nothing to hit, no grid to keep and no edge to wrap at. */
    private boolean free;

    Kind(World world, Class<? extends Actor> type) {
        this.world = world;
        this.type = type;
        random = world.streams.ofKind(type);
    }

    void add(Actor actor) {
        actors.add(actor.id, actor);
        world.wrap(actor);
        if (grid != null) {
            grid.add(actor);
        }
    }

    void remove(Actor actor) {
        actor.alive = false;
        actors.remove(actor.id);
        if (grid != null) {
            grid.remove(actor);
        }
    }

    boolean move(Actor actor, long dx, long dy) {
        if (!free || !actor.alive || world.handlersRunning > 0) {
            return world.sweep.move(actor, dx, dy);
        }
        actor.left += dx;
        actor.top += dy;
        return true;
    }

    void setPairs(Pair[] pairs) {
        this.pairs = pairs;
        free = pairs.length == 0 && grid == null && !world.wraps() && !Walls.class.isAssignableFrom(type);
    }

    void put(Actor actor, long left, long top) {
        actor.left = left;
        actor.top = top;
        world.wrap(actor);
        if (grid != null) {
            grid.moved(actor);
        }
    }

    /** Spares a mover's search from finding the mover itself. {@link #put} undoes it. */
    void hide(Actor actor) {
        if (grid != null) {
            grid.hide(actor);
        }
    }

    /** Follows a change of place or size that was no move. */
    void jumped(Actor actor) {
        world.changes++;
        world.wrap(actor);
        if (grid != null) {
            grid.remove(actor);
            grid.add(actor);
        }
        world.sweep.interrupt(actor);
        world.links.endParted(actor);
    }

    Grid grid() {
        if (grid == null) {
            grid = new Grid(world.width(), world.height());
            free = false;
            for (Actor actor : actors) {
                grid.add(actor);
            }
        }
        return grid;
    }

    void runUpTo(int id) {
        actors.forEachUpTo(id, this);
    }

    @Override
    public void accept(Actor actor) {
        actor.run();
    }
}
