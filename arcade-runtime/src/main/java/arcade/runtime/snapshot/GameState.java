package arcade.runtime.snapshot;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a game can reach: its stepper, and the static fields of its classes. A class is initialised only once, so a
 * restore to before that gives its fields their first values, which are kept for the purpose.
 */
final class GameState {
    /**
     * The state at one step.
     *
     * @param laterClasses the index in {@link #firstValues} of the first class that was initialised after it
     * @param bytes about what it keeps alive by itself
     * @param addedBytes about what it keeps alive that the one before it does not
     */
    record Saved(Snapshot snapshot, int laterClasses, long bytes, long addedBytes) {}

    private final Layouts layouts = new Layouts();
    private final Immutables immutables = new Immutables(layouts);
    private final List<Node> roots = new ArrayList<>();
    private final List<Snapshot> firstValues = new ArrayList<>();
    private final long maxBytes;
    private Walk.Reached lastReached = Walk.Reached.nothing();
    private long firstValueBytes;

    GameState(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Adds the stepper, and the classes that every snapshot will cover. */
    void addRoots(Object stepper, List<Class<?>> classes) {
        roots.add(new Node(stepper, layouts.of(stepper)));
        classes.forEach(this::addStatics);
    }

    private Node addStatics(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                fields.add(field);
            }
        }
        Node root = new Node(fields.isEmpty() ? type : Memory.base(fields.get(0)), Layout.ofStatics(fields));
        roots.add(root);
        return root;
    }

    /** Adds a class whose static initialiser is just ending. */
    void addInitialised(Class<?> type) throws Refusal {
        Walk walk = new Walk(layouts, new Immutables(layouts), Walk.Reached.nothing(), maxBytes - firstValueBytes);
        firstValues.add(walk.take(List.of(addStatics(type))));
        firstValueBytes += walk.bytes();
    }

    /** Adds a class that has no static initialiser, and whose fields may have been written since it was loaded. */
    void addZeroed(Class<?> type) {
        firstValues.add(Snapshot.ofZeros(addStatics(type)));
    }

    Saved save() throws Refusal {
        Walk walk = new Walk(layouts, immutables, lastReached, maxBytes);
        Snapshot snapshot = walk.take(roots);
        long newValues = immutables.finishWalk();
        // The game mostly keeps the values that it made before its run, so they do not count against the first
        // snapshot.
        long kept = walk.bytes() + (lastReached.objects().size() == 0 ? 0 : newValues);
        lastReached = walk.reached();
        return new Saved(snapshot, firstValues.size(), kept, kept - walk.sharedBytes());
    }

    void restore(Saved saved) {
        for (int i = firstValues.size() - 1; i >= saved.laterClasses(); i--) {
            firstValues.get(i).restore();
        }
        saved.snapshot().restore();
    }
}
