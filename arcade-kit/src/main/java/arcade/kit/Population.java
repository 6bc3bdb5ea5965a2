package arcade.kit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The actors of one world, by kind: it adds them, finds them and runs them. */
final class Population {
    private static final Comparator<Actor> OLDEST_FIRST = new Comparator<>() {
        @Override
        public int compare(Actor first, Actor second) {
            return Integer.compare(first.id, second.id);
        }
    };

    /** In the order in which they first appeared. */
    final List<Kind> kinds = new ArrayList<>();

    boolean hasWalls;

    private final World world;
    private final List<Definition> definitions = new ArrayList<>();
    private int lastId;

    Population(World world) {
        this.world = world;
    }

    void define(Definition definition) {
        for (Kind kind : kinds) {
            if (definition.type.isAssignableFrom(kind.type)) {
                throw new IllegalStateException(
                        "Define " + definition.type.getSimpleName() + " before adding the first one");
            }
        }
        definitions.add(definition);
    }

    <A extends Actor> A add(A actor, double x, double y, @Nullable Actor parent) {
        if (actor.kind != null) {
            throw new IllegalStateException(actor + " has been added before: make a new one");
        }
        actor.place(x, y);
        Kind kind = kindOf(actor.getClass());
        lastId = Math.incrementExact(lastId);
        world.changes++;
        actor.join(kind, lastId, parent);
        kind.add(actor);
        actor.added();
        return actor;
    }

    @Nullable
    Actor find(int id) {
        for (Kind kind : kinds) {
            Actor actor = kind.actors.find(id);
            if (actor != null) {
                return actor;
            }
        }
        return null;
    }

    @Nullable
    Actor first(Class<? extends Actor> type) {
        Actor oldest = null;
        for (Kind kind : kinds) {
            Actor actor = type.isAssignableFrom(kind.type) ? kind.actors.oldest() : null;
            if (actor != null && (oldest == null || actor.id < oldest.id)) {
                oldest = actor;
            }
        }
        return oldest;
    }

    <A extends Actor> List<A> all(Class<A> type) {
        List<A> found = new ArrayList<>(count(type));
        for (Kind kind : kinds) {
            if (type.isAssignableFrom(kind.type)) {
                kind.actors.addTo(found, type);
            }
        }
        found.sort(OLDEST_FIRST);
        return found;
    }

    int count(Class<? extends Actor> type) {
        int count = 0;
        for (int i = 0; i < kinds.size(); i++) {
            Kind kind = kinds.get(i);
            count += type.isAssignableFrom(kind.type) ? kind.actors.size() : 0;
        }
        return count;
    }

    <A extends Actor> List<A> within(Class<A> type, long left, long top, long right, long bottom) {
        Probe probe = world.probe();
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

    /** Runs the actors that are there now. */
    void run() {
        int newest = lastId;
        for (int i = 0; i < kinds.size(); i++) {
            kinds.get(i).actors.runUpTo(newest);
        }
    }

    /** Drops the actors without their hooks, and tears the kinds down. */
    void close() {
        for (Actor actor : all(Actor.class)) {
            actor.joined().remove(actor);
        }
        for (int i = definitions.size() - 1; i >= 0; i--) {
            definitions.get(i).tearDown();
        }
    }

    private Kind kindOf(Class<? extends Actor> type) {
        for (int i = 0; i < kinds.size(); i++) {
            if (kinds.get(i).type == type) {
                return kinds.get(i);
            }
        }
        Kind kind = new Kind(world, type);
        kinds.add(kind);
        hasWalls |= Walls.class.isAssignableFrom(type);
        world.rules.match();
        for (int i = 0; i < definitions.size(); i++) {
            definitions.get(i).setUpFor(type);
        }
        return kind;
    }
}
