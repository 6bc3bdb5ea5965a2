package arcade.kit;

import arcade.kit.pool.DensePool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Actors, their spawners and the handlers for their collisions. {@link Game#world} has one; a test can make its own.
 *
 * <p>Wherever a kind is asked for, a class stands for its subclasses too. Actors that have no handler in common pass
 * through each other. A handler fires once for each pair in each move, whichever of the two moved, with its arguments
 * in the declared order. It may add, remove and place actors, but not move them.
 */
public final class World {
    private static final Comparator<Actor> OLDEST_FIRST = new Comparator<>() {
        @Override
        public int compare(Actor first, Actor second) {
            return Integer.compare(first.id, second.id);
        }
    };

    final List<Kind> kinds = new ArrayList<>();
    final DensePool<Spawner> spawners = new DensePool<>();
    final Rules rules = new Rules(this);
    final Links links = new Links(this);
    final Streams streams;
    int handlersRunning;

    /** Counts what may bring something new into a mover's way, apart from tiles, which change unseen. */
    long changes;

    boolean hasWalls;

    // In fixed point, and 0 on an axis that does not wrap.
    long wrapWidth;
    long wrapHeight;

    private final List<Definition> definitions = new ArrayList<>();
    private final Timers timers = new Timers();
    private final int width;
    private final int height;

    // Made when first needed, so that a game's first frame does not wait for their classes.
    private @Nullable Sweep sweep;
    private @Nullable Probe probe;

    private int lastId;
    private boolean paused;
    private boolean stepping;
    private boolean closed;

    /** Makes an empty world. Actors may be outside it; its size is for wrapping and {@link Actor#isOutside}. */
    public World(int width, int height, long seed) {
        this.width = Fixed.size(width, 1);
        this.height = Fixed.size(height, 1);
        streams = new Streams(seed);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Joins the left edge to the right, the top to the bottom, or both. Actors collide and are drawn across them. */
    public void setWrap(boolean horizontal, boolean vertical) {
        wrapWidth = horizontal ? Fixed.of(width) : 0;
        wrapHeight = vertical ? Fixed.of(height) : 0;
        rules.match();
        for (Actor actor : all(Actor.class)) {
            actor.place(actor.x(), actor.y());
        }
    }

    /** Gives a kind a set-up, run once before its first actor is added, and a tear-down, then run by {@link #close}. */
    public void define(Class<? extends Actor> kind, Runnable setUp, Runnable tearDown) {
        for (Kind known : kinds) {
            if (kind.isAssignableFrom(known.type)) {
                throw new IllegalStateException("Define " + kind.getSimpleName() + " before adding the first one");
            }
        }
        definitions.add(new Definition(kind, setUp, tearDown));
    }

    /** Adds an actor where it has been placed. It collides at once. If actors are running, it first runs next step. */
    public <A extends Actor> A add(A actor) {
        return add(actor, actor.x(), actor.y(), null);
    }

    /** Like {@link #add(Actor)}, with its top-left corner here. */
    public <A extends Actor> A add(A actor, double x, double y) {
        return add(actor, x, y, null);
    }

    <A extends Actor> A add(A actor, double x, double y, @Nullable Actor parent) {
        if (actor.kind != null) {
            throw new IllegalStateException(actor + " has been added before: make a new one");
        }
        actor.place(x, y);
        Kind kind = kindOf(actor.getClass());
        lastId = Math.incrementExact(lastId);
        changes++;
        actor.join(kind, lastId, parent);
        kind.add(actor);
        actor.added();
        return actor;
    }

    /** Returns the actor with this id, while it is alive. */
    public Optional<Actor> find(int id) {
        for (Kind kind : kinds) {
            Actor actor = kind.actors.get(id);
            if (actor != null) {
                return Optional.of(actor);
            }
        }
        return Optional.empty();
    }

    /** Returns the oldest actor of a kind. */
    public <A extends Actor> Optional<A> first(Class<A> type) {
        Actor oldest = null;
        for (Kind kind : kinds) {
            if (type.isAssignableFrom(kind.type) && kind.actors.size() > 0) {
                Actor actor = kind.actors.iterator().next();
                oldest = oldest == null || actor.id < oldest.id ? actor : oldest;
            }
        }
        return Optional.ofNullable(type.cast(oldest));
    }

    /** Returns a new list of the actors of a kind, oldest first. */
    public <A extends Actor> List<A> all(Class<A> type) {
        List<A> found = new ArrayList<>(count(type));
        for (Kind kind : kinds) {
            if (type.isAssignableFrom(kind.type)) {
                for (Actor actor : kind.actors) {
                    found.add(type.cast(actor));
                }
            }
        }
        found.sort(OLDEST_FIRST);
        return found;
    }

    /** Visits the actors of a kind, oldest first, but none that is removed or added on the way. */
    public <A extends Actor> void forEach(Class<A> type, Consumer<? super A> action) {
        for (A actor : all(type)) {
            if (actor.alive) {
                action.accept(actor);
            }
        }
    }

    /** Returns how many actors of a kind there are. */
    public int count(Class<? extends Actor> type) {
        int count = 0;
        for (int i = 0; i < kinds.size(); i++) {
            Kind kind = kinds.get(i);
            count += type.isAssignableFrom(kind.type) ? kind.actors.size() : 0;
        }
        return count;
    }

    /** Returns the actors of a kind whose hit boxes overlap an area, oldest first, whatever their tags. */
    public <A extends Actor> List<A> within(Class<A> type, double x, double y, double width, double height) {
        long left = Fixed.position(x);
        long top = Fixed.position(y);
        long right = left + Fixed.distance(width);
        long bottom = top + Fixed.distance(height);
        Probe probe = probe();
        probe.clear(null);
        for (Kind kind : kinds) {
            if (type.isAssignableFrom(kind.type) && right > left && bottom > top) {
                probe.search(kind, left, top, right, bottom);
            }
        }
        TreeSet<A> found = new TreeSet<>(OLDEST_FIRST);
        for (int i = 0; i < probe.count; i++) {
            found.add(type.cast(probe.found[i].actor));
        }
        return new ArrayList<>(found);
    }

    /** Removes the actors of a kind, oldest first. Those that their hooks add on the way stay. */
    public void removeAll(Class<? extends Actor> type) {
        for (Actor actor : all(type)) {
            actor.remove();
        }
    }

    /** Makes two kinds solid to each other: the one that moves stops flush with the other, and slides along it. */
    public void solid(Class<? extends Actor> first, Class<? extends Actor> second) {
        rules.add(Rule.solid(first, second));
    }

    /** Runs an action in each move in which the two overlap. The mover passes through, unless the action removes it. */
    public <A extends Actor, B extends Actor> void onTouch(
            Class<A> first, Class<B> second, BiConsumer<? super A, ? super B> action) {
        rules.add(Rule.plain(Rule.Moment.TOUCH, first, second, action));
    }

    /** Asks a handler what the mover is to do, in each move in which it meets the other. */
    public <A extends Actor, B extends Actor> void onTouch(
            Class<A> first, Class<B> second, Contact.Handler<? super A, ? super B> handler) {
        rules.add(Rule.answering(first, second, handler));
    }

    /** Tells a listener when a contact ends: the two have come apart, or one has been removed. */
    public <A extends Actor, B extends Actor> void onPart(
            Class<A> first, Class<B> second, Contact.Listener<? super A, ? super B> listener) {
        rules.add(Rule.parting(first, second, listener));
    }

    /**
     * When an actor of either kind is removed, runs an action with it and each actor of the other kind, wherever that
     * is. {@link Actor#isAlive} tells which of the two has left.
     */
    public <A extends Actor, B extends Actor> void onLeave(
            Class<A> first, Class<B> second, BiConsumer<? super A, ? super B> action) {
        rules.add(Rule.plain(Rule.Moment.LEAVE, first, second, action));
    }

    /** Starts a spawner. A kind has one at a time. */
    public <S extends Spawner> S activate(S spawner) {
        for (Spawner active : spawners) {
            if (active.kind == spawner.kind) {
                throw new IllegalStateException(
                        spawner.kind.getSimpleName() + " has an active spawner already: deactivate that one first");
            }
        }
        spawner.deactivate();
        spawner.world = this;
        spawner.id = spawners.add(spawner);
        spawner.activated();
        return spawner;
    }

    /** Returns the active spawner of this class. */
    public <S extends Spawner> Optional<S> spawner(Class<S> type) {
        for (Spawner spawner : spawners) {
            if (type.isInstance(spawner)) {
                return Optional.of(type.cast(spawner));
            }
        }
        return Optional.empty();
    }

    /** Deactivates the spawners of a kind of actor; with {@code Actor.class}, all. */
    public void deactivate(Class<? extends Actor> kind) {
        for (Spawner spawner : spawners) {
            if (kind.isAssignableFrom(spawner.kind)) {
                spawner.deactivate();
            }
        }
    }

    /** Returns the random stream of exactly this class. It depends on the world's seed and the class's name alone. */
    public RandomGenerator random(Class<? extends Actor> kind) {
        return streams.ofKind(kind);
    }

    /** Restarts the stream of every kind and spawner as in a new world with this seed. */
    public void reseed(long seed) {
        streams.reseed(seed);
    }

    /** Returns how many steps the world has begun. Paused ones do not count. */
    public int steps() {
        return (int) timers.now();
    }

    /** Like {@link Game#after}, on a clock that stands still while the world is paused. */
    public Timer after(int steps, Runnable action) {
        return timers.set(steps, false, action);
    }

    /** Like {@link Game#every}, on a clock that stands still while the world is paused. */
    public Timer every(int steps, Runnable action) {
        return timers.set(steps, true, action);
    }

    /** Makes {@link #step} do nothing, as behind a ready screen. A step that is under way is finished. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    public boolean isPaused() {
        return paused;
    }

    /**
     * Runs the timers that are due, the spawners, and then the actors: class by class in the order in which the classes
     * first appeared, and oldest first. A {@link Game} does this for its own world.
     */
    public void step() {
        if (stepping || handlersRunning > 0) {
            throw new IllegalStateException("The world is busy with a step or a handler: call step() from outside it");
        }
        if (paused || closed) {
            return;
        }
        stepping = true;
        try {
            timers.step();
            if (spawners.size() > 0) {
                for (Spawner spawner : spawners) {
                    spawner.run();
                }
            }
            int newest = lastId;
            for (int i = 0; i < kinds.size(); i++) {
                kinds.get(i).runUpTo(newest);
            }
        } finally {
            stepping = false;
        }
    }

    /** Draws the actors by draw level, and within a level oldest first. */
    public void draw(Canvas canvas) {
        new Painter(this).draw(canvas);
    }

    /** Outlines every hit box and solid tile, for debugging. */
    public void drawOutlines(Canvas canvas) {
        new Painter(this).drawOutlines(canvas);
    }

    /**
     * Ends the world: deactivates its spawners and tears its kinds down. Its actors are dropped without their hooks, so
     * that nothing explodes or scores.
     */
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        deactivate(Actor.class);
        for (Actor actor : all(Actor.class)) {
            actor.joined().remove(actor);
        }
        for (int i = definitions.size() - 1; i >= 0; i--) {
            definitions.get(i).tearDown();
        }
    }

    Sweep sweep() {
        if (sweep == null) {
            sweep = new Sweep(this);
        }
        return sweep;
    }

    Probe probe() {
        if (probe == null) {
            probe = new Probe(this);
        }
        return probe;
    }

    boolean wraps() {
        return (wrapWidth | wrapHeight) != 0;
    }

    long wrapX(long x) {
        return wrapWidth == 0 ? x : Math.floorMod(x, wrapWidth);
    }

    long wrapY(long y) {
        return wrapHeight == 0 ? y : Math.floorMod(y, wrapHeight);
    }

    /** Follows a change of place or size that was no move. */
    void jumped(Actor actor) {
        changes++;
        if (sweep != null) {
            sweep.interrupt(actor);
        }
        links.endParted(actor);
    }

    void left(Actor actor) {
        links.endParted(actor);
        rules.leave(actor);
    }

    private Kind kindOf(Class<? extends Actor> type) {
        for (int i = 0; i < kinds.size(); i++) {
            if (kinds.get(i).type == type) {
                return kinds.get(i);
            }
        }
        Kind kind = new Kind(this, type);
        kinds.add(kind);
        hasWalls |= Walls.class.isAssignableFrom(type);
        rules.match();
        for (int i = 0; i < definitions.size(); i++) {
            definitions.get(i).setUpFor(type);
        }
        return kind;
    }
}
