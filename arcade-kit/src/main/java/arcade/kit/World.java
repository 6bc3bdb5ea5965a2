package arcade.kit;

import arcade.api.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    final Population population = new Population(this);
    final Spawners spawners = new Spawners();
    final Wrap wrap = new Wrap();
    final Rules rules = new Rules(this);
    final Links links = new Links(this);
    final Streams streams;
    int handlersRunning;

    /** Counts what may bring something new into a mover's way, apart from tiles, which change unseen. */
    long changes;

    private final Timers timers = new Timers();
    private final List<Camera> cameras = new ArrayList<>();
    private final int width;
    private final int height;

    // Made when first needed, so that a game's first frame does not wait for their classes.
    private @Nullable Sweep sweep;
    private @Nullable Probe probe;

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
        wrap.width = horizontal ? Fixed.of(width) : 0;
        wrap.height = vertical ? Fixed.of(height) : 0;
        rules.match();
        for (Actor actor : all(Actor.class)) {
            actor.place(actor.x(), actor.y());
        }
    }

    /** Makes a camera that shows this world in an area of the screen. Make one for each part of a split screen. */
    public Camera newCamera(Area viewport) {
        Camera camera = new Camera(viewport, Area.of(0, 0, width, height));
        cameras.add(camera);
        return camera;
    }

    /** Gives a kind a set-up, run once before its first actor is added, and a tear-down, then run by {@link #close}. */
    public void define(Class<? extends Actor> kind, Runnable setUp, Runnable tearDown) {
        population.define(new Definition(kind, setUp, tearDown));
    }

    /** Adds an actor where it has been placed. It collides at once. If actors are running, it first runs next step. */
    public <A extends Actor> A add(A actor) {
        return add(actor, actor.x(), actor.y());
    }

    /** Like {@link #add(Actor)}, with its top-left corner here. */
    public <A extends Actor> A add(A actor, double x, double y) {
        return population.add(actor, x, y, null);
    }

    /** Returns the actor with this id, while it is alive. */
    public Optional<Actor> find(int id) {
        return Optional.ofNullable(population.find(id));
    }

    /** Returns the oldest actor of a kind. */
    public <A extends Actor> Optional<A> first(Class<A> type) {
        return Optional.ofNullable(type.cast(population.first(type)));
    }

    /** Returns a new list of the actors of a kind, oldest first. */
    public <A extends Actor> List<A> all(Class<A> type) {
        return population.all(type);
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
        return population.count(type);
    }

    /** Returns the actors of a kind whose hit boxes overlap an area, oldest first, whatever their tags. */
    public <A extends Actor> List<A> within(Class<A> type, double x, double y, double width, double height) {
        long left = Fixed.position(x);
        long top = Fixed.position(y);
        return population.within(type, left, top, left + Fixed.distance(width), top + Fixed.distance(height));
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
        spawners.activate(spawner, this);
        return spawner;
    }

    /** Returns the active spawner of this class. */
    public <S extends Spawner> Optional<S> spawner(Class<S> type) {
        return spawners.find(type);
    }

    /** Deactivates the spawners of a kind of actor; with {@code Actor.class}, all. */
    public void deactivate(Class<? extends Actor> kind) {
        spawners.deactivate(kind);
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

    /** Makes {@link #step} move only the cameras, as behind a ready screen. A step that is under way is finished. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    public boolean isPaused() {
        return paused;
    }

    /**
     * Runs the timers that are due, the spawners, and then the actors: class by class in the order in which the classes
     * first appeared, and oldest first. The cameras move last. A {@link Game} does this for its own world.
     */
    public void step() {
        if (stepping || handlersRunning > 0) {
            throw new IllegalStateException("The world is busy with a step or a handler: call step() from outside it");
        }
        if (!paused && !closed) {
            run();
        }
        for (int i = 0; i < cameras.size(); i++) {
            cameras.get(i).step();
        }
    }

    private void run() {
        stepping = true;
        try {
            timers.step();
            spawners.run();
            population.run();
        } finally {
            stepping = false;
        }
    }

    /** Draws the actors by draw level, and within a level oldest first. */
    public void draw(Canvas canvas) {
        new Painter(this).draw(canvas);
    }

    /**
     * Like {@link #draw}, but leaves out the actors that are away from an area, such as a {@linkplain Camera#view
     * camera's view}.
     *
     * @param margin the pixels around the area that count too: for a shake, and for pictures larger than their actors
     */
    public void drawNear(Canvas canvas, Area area, int margin) {
        new Painter(this).drawNear(canvas, area, margin);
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
        population.close();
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
}
