package arcade.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The actors of exactly one class in one world, and what they collide with. */
final class Kind {
    final World world;
    final Class<? extends Actor> type;
    final RandomGenerator random;
    final Roster actors = new Roster();

    /** A chain with one for each kind that a mover of this kind has handlers with. */
    @Nullable
    Pair pairs;

    /** Made when the kind is first searched, so that actors that nothing hits pay nothing for it. */
    private @Nullable Grid grid;

    /** Whether its moves may skip the sweep: they neither wrap nor are refused. */
    private boolean plain;

    /** Whether a move is just an addition: it is plain, with nothing to hit and no grid to keep. */
    private boolean free;

    Kind(World world, Class<? extends Actor> type) {
        this.world = world;
        this.type = type;
        random = world.streams.ofKind(type);
    }

    void add(Actor actor) {
        actors.add(actor);
        wrap(actor);
        if (grid != null) {
            grid.add(actor);
        }
    }

    void remove(Actor actor) {
        actors.remove(actor);
        if (grid != null) {
            grid.remove(actor);
        }
    }

    /** Says whether a move is just an addition now. */
    boolean movesFreely() {
        return free && world.handlersRunning == 0;
    }

    /** Carries out a move. Most meet nothing, and those are spared the sweep. */
    boolean move(Actor actor, long dx, long dy) {
        if (!actor.alive || world.handlersRunning > 0 || !plain || !isClear(actor, dx, dy)) {
            return world.sweep().move(actor, dx, dy);
        }
        actor.stoppedAxes = 0;
        put(actor, actor.left() + dx, actor.top() + dy);
        world.links.endParted(actor);
        return actor.alive;
    }

    private boolean isClear(Actor mover, long dx, long dy) {
        long left = mover.left() + Math.min(dx, 0);
        long top = mover.top() + Math.min(dy, 0);
        long right = mover.right() + Math.max(dx, 0);
        long bottom = mover.bottom() + Math.max(dy, 0);
        hide(mover);
        for (Pair pair = pairs; pair != null; pair = pair.next) {
            if (!pair.other.grid().isClear(left, top, right, bottom)) {
                return false;
            }
        }
        return true;
    }

    void setPairs(@Nullable Pair pairs) {
        this.pairs = pairs;
        plain = !world.wrap.isOn() && !Walls.class.isAssignableFrom(type);
        free = plain && pairs == null && grid == null;
    }

    /** Puts an actor where a move has taken it, which in a wrapping world must be within the edges. */
    void put(Actor actor, long left, long top) {
        if (grid != null) {
            grid.move(actor, left, top);
        }
        actor.setCorner(left, top);
    }

    /** Spares a mover's search from finding the mover itself. {@link #put} undoes it. */
    void hide(Actor mover) {
        if (mover.cells != null) {
            mover.cells.hide(mover);
        }
    }

    /** Follows a change of place or size that was no move. */
    void jumped(Actor actor) {
        wrap(actor);
        if (grid != null) {
            grid.remove(actor);
            grid.add(actor);
        }
        world.jumped(actor);
    }

    private void wrap(Actor actor) {
        if (world.wrap.isOn()) {
            actor.setCorner(world.wrap.x(actor.left()), world.wrap.y(actor.top()));
        }
    }

    Grid grid() {
        if (grid == null) {
            grid = new Grid(world.width(), world.height());
            free = false;
            List<Actor> living = new ArrayList<>();
            actors.addTo(living, Actor.class);
            for (Actor actor : living) {
                grid.add(actor);
            }
        }
        return grid;
    }
}
