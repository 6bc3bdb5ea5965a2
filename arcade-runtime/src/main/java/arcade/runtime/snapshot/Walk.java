package arcade.runtime.snapshot;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One pass over all that some roots lead to, which makes a {@link Snapshot} and estimates its size. */
final class Walk {
    /** A shorter string is counted as part of the reference to it. */
    private static final int LONG_STRING = 64;
    /** A saved reference, with its share of the small leaves that only a snapshot still holds. */
    private static final int REFERENCE_BYTES = 12;

    /** What a walk leaves for the next: its objects, the copy of each array, and how many fields it saved. */
    record Reached(
            VisitedObjects objects, IdentityHashMap<Object, Object> arrayCopies, int references, int primitives) {
        static Reached nothing() {
            return new Reached(new VisitedObjects(1), new IdentityHashMap<>(), 0, 0);
        }
    }

    private final Layouts layouts;
    private final Immutables immutables;
    private final Reached previous;
    private final long maxBytes;

    /** Also the queue of the objects that have yet to be saved. */
    private final VisitedObjects visited;

    private final IdentityHashMap<Object, Object> arrayCopies;

    /** For each object in the queue, the index of the one that led to it, or -1. */
    private int[] parents;

    private int current = -1;
    private final List<@Nullable Object> references;
    private long[] primitives;
    private int primitiveCount;
    private final List<Object> arrays = new ArrayList<>();
    private final List<Snapshot.SavedMap> weakMaps = new ArrayList<>();
    private long bytes;
    private long sharedBytes;

    /** An array that has not changed since the previous walk shares that walk's copy. */
    Walk(Layouts layouts, Immutables immutables, Reached previous, long maxBytes) {
        this.layouts = layouts;
        this.immutables = immutables;
        this.previous = previous;
        this.maxBytes = maxBytes;
        parents = new int[withRoom(previous.objects.size())];
        visited = new VisitedObjects(parents.length);
        arrayCopies = new IdentityHashMap<>(previous.arrayCopies.size());
        references = new ArrayList<>(withRoom(previous.references));
        primitives = new long[withRoom(previous.primitives)];
    }

    private static int withRoom(int count) {
        return count + count / 16 + 16;
    }

    Snapshot take(List<Node> roots) throws Refusal {
        for (Node root : roots) {
            enqueue(root.object(), root.layout());
        }
        for (current = 0; current < visited.size(); current++) {
            save(visited.object(current), visited.layout(current));
        }
        return new Snapshot(
                visited.objects(),
                visited.layouts(),
                references.toArray(),
                primitives.length > primitiveCount + primitiveCount / 8
                        ? Arrays.copyOf(primitives, primitiveCount)
                        : primitives,
                arrays.toArray(),
                weakMaps);
    }

    private void save(Object object, Layout layout) throws Refusal {
        switch (layout.kind) {
            case ARRAY -> saveArray(object, layout);
            case WEAK_MAP -> saveWeakMap(object);
            case REFUSED ->
                throw new Refusal(holder() + " leads to a " + object.getClass().getName());
            default -> saveFields(object, layout);
        }
    }

    Reached reached() {
        return new Reached(visited, arrayCopies, references.size(), primitiveCount);
    }

    /** Returns about how much of the heap the snapshot keeps alive, if no other is kept. */
    long bytes() {
        return bytes;
    }

    /** Returns how much of that the previous snapshot keeps alive too. */
    long sharedBytes() {
        return sharedBytes;
    }

    private void follow(@Nullable Object object) {
        if (object == null || (object instanceof String text && text.length() < LONG_STRING)) {
            return;
        }
        Layout layout = layouts.of(object);
        if (layout.kind == Kind.IMMUTABLE || object instanceof String) {
            immutables.add(object);
        } else if (layout.kind != Kind.LEAF && !isConsole(object)) {
            enqueue(object, layout);
        }
    }

    private static boolean isConsole(Object object) {
        return object == System.out || object == System.err;
    }

    private void enqueue(Object object, Layout layout) {
        int index = visited.size();
        if (visited.add(object, layout)) {
            if (index == parents.length) {
                parents = Arrays.copyOf(parents, 2 * index);
            }
            parents[index] = current;
        }
    }

    private void saveFields(Object object, Layout layout) throws Refusal {
        count(layout.bytesOf(object), previous.objects.contains(object));
        for (int i = 0; i < layout.references.length; i++) {
            Object value = Memory.reference(object, layout.references[i]);
            if (i < layout.mutableReferences) {
                references.add(value);
            }
            follow(value);
        }
        count(8 + (long) REFERENCE_BYTES * layout.mutableReferences + 8L * layout.primitives.length, false);
        if (primitiveCount + layout.primitives.length > primitives.length) {
            primitives = Arrays.copyOf(primitives, 2 * (primitiveCount + layout.primitives.length));
        }
        for (int i = 0; i < layout.primitives.length; i++) {
            primitives[primitiveCount++] = Memory.bits(object, layout.primitives[i], layout.primitiveSizes[i]);
        }
    }

    private void saveArray(Object array, Layout layout) throws Refusal {
        int length = Array.getLength(array);
        Object copy = previous.arrayCopies.get(array);
        count(layout.bytesOf(array), copy != null);
        boolean unchanged = copy != null && hasSameElements(array, copy);
        count(array instanceof Object[] ? (long) REFERENCE_BYTES * length : layout.bytesOf(array), unchanged);
        if (copy == null || !unchanged) {
            copy = Array.newInstance(array.getClass().getComponentType(), length);
            System.arraycopy(array, 0, copy, 0, length);
        }
        arrayCopies.put(array, copy);
        arrays.add(array);
        arrays.add(copy);
        if (array instanceof Object[] elements) {
            for (Object element : elements) {
                follow(element);
            }
        }
    }

    private static boolean hasSameElements(Object array, Object copy) {
        if (!(array instanceof Object[] elements)) {
            return Objects.deepEquals(array, copy);
        }
        Object[] copied = (Object[]) copy;
        for (int i = 0; i < elements.length; i++) {
            if (elements[i] != copied[i]) {
                return false;
            }
        }
        return true;
    }

    @SuppressWarnings("unchecked")
    private void saveWeakMap(Object object) throws Refusal {
        Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) object;
        List<@Nullable Object> entries = new ArrayList<>();
        for (Map.Entry<@Nullable Object, @Nullable Object> entry : map.entrySet()) {
            entries.add(entry.getKey());
            entries.add(entry.getValue());
        }
        count((long) REFERENCE_BYTES * entries.size(), false);
        weakMaps.add(new Snapshot.SavedMap(map, entries));
        for (Object each : entries) {
            follow(each);
        }
    }

    private void count(long more, boolean shared) throws Refusal {
        bytes += more;
        sharedBytes += shared ? more : 0;
        if (bytes > maxBytes) {
            throw new Refusal("its state passes the limit of " + (maxBytes >> 20) + " MB, at " + holder());
        }
    }

    /** Names the last field of the game's own on the way to the current object. */
    private String holder() {
        String name = "its state";
        for (int child = current; parents[child] >= 0; child = parents[child]) {
            Field field =
                    visited.layout(parents[child]).fieldHolding(visited.object(parents[child]), visited.object(child));
            if (field != null && field.getDeclaringClass().getClassLoader() instanceof StaticsLoader) {
                String owner = field.getDeclaringClass().getName();
                name = "the field " + owner + "." + field.getName();
                if (!owner.startsWith("arcade.kit.")
                        && !field.getDeclaringClass().isHidden()) {
                    break;
                }
            }
        }
        return name;
    }
}
