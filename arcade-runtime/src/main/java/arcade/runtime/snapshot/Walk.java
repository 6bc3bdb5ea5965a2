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

    private final Layouts allLayouts;
    private final Immutables immutables;
    private final Map<Object, Object> previous;
    private final long maxBytes;
    /** Every object that was reached. An array maps to its copy. */
    private final IdentityHashMap<Object, Object> seen;

    private final List<Object> queue;
    private final List<Layout> queuedLayouts;
    /** For each object in the queue, the index of the one that led to it, or -1. */
    private int[] parents = new int[256];

    private int current = -1;
    private final List<Object> objects = new ArrayList<>();
    private final List<Layout> layouts = new ArrayList<>();
    private final List<@Nullable Object> references = new ArrayList<>();
    private long[] primitives = new long[256];
    private int primitiveCount;
    private final List<Object> arrays = new ArrayList<>();
    private final List<Snapshot.SavedMap> weakMaps = new ArrayList<>();
    private long bytes;
    private long sharedBytes;

    /** {@code previous} is what the last walk {@link #reached}. An array that has not changed since shares that copy. */
    Walk(Layouts allLayouts, Immutables immutables, Map<Object, Object> previous, long maxBytes) {
        this.allLayouts = allLayouts;
        this.immutables = immutables;
        this.previous = previous;
        this.maxBytes = maxBytes;
        int expected = previous.size() + previous.size() / 8;
        seen = new IdentityHashMap<>(expected);
        queue = new ArrayList<>(expected);
        queuedLayouts = new ArrayList<>(expected);
    }

    Snapshot take(List<Node> roots) throws Refusal {
        for (Node root : roots) {
            seen.put(root.object(), root.object());
            enqueue(root.object(), root.layout());
        }
        for (current = 0; current < queue.size(); current++) {
            Object object = queue.get(current);
            Layout layout = queuedLayouts.get(current);
            switch (layout.kind) {
                case ARRAY -> saveArray(object, layout);
                case WEAK_MAP -> saveWeakMap(object);
                case REFUSED ->
                    throw new Refusal(
                            holder() + " leads to a " + object.getClass().getName());
                default -> saveFields(object, layout);
            }
        }
        return new Snapshot(
                objects.toArray(),
                layouts.toArray(new Layout[0]),
                references.toArray(),
                Arrays.copyOf(primitives, primitiveCount),
                arrays.toArray(),
                weakMaps);
    }

    Map<Object, Object> reached() {
        return seen;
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
        Layout layout = allLayouts.of(object);
        if (layout.kind == Kind.IMMUTABLE || object instanceof String) {
            immutables.add(object);
        } else if (layout.kind != Kind.LEAF && !isConsole(object) && seen.putIfAbsent(object, object) == null) {
            enqueue(object, layout);
        }
    }

    private static boolean isConsole(Object object) {
        return object == System.out || object == System.err;
    }

    private void enqueue(Object object, Layout layout) {
        if (queue.size() == parents.length) {
            parents = Arrays.copyOf(parents, 2 * parents.length);
        }
        parents[queue.size()] = current;
        queue.add(object);
        queuedLayouts.add(layout);
    }

    private void saveFields(Object object, Layout layout) throws Refusal {
        count(layout.bytesOf(object), previous.containsKey(object));
        for (int i = 0; i < layout.references.length; i++) {
            Object value = Memory.reference(object, layout.references[i]);
            if (i < layout.mutableReferences) {
                references.add(value);
            }
            follow(value);
        }
        if (layout.hasMutableFields()) {
            count(8 + (long) REFERENCE_BYTES * layout.mutableReferences + 8L * layout.primitives.length, false);
            objects.add(object);
            layouts.add(layout);
            if (primitiveCount + layout.primitives.length > primitives.length) {
                primitives = Arrays.copyOf(primitives, 2 * (primitiveCount + layout.primitives.length));
            }
            for (int i = 0; i < layout.primitives.length; i++) {
                primitives[primitiveCount++] = Memory.bits(object, layout.primitives[i], layout.primitiveSizes[i]);
            }
        }
    }

    private void saveArray(Object array, Layout layout) throws Refusal {
        int length = Array.getLength(array);
        Object copy = previous.get(array);
        count(layout.bytesOf(array), copy != null);
        boolean unchanged = copy != null && hasSameElements(array, copy);
        count(array instanceof Object[] ? (long) REFERENCE_BYTES * length : layout.bytesOf(array), unchanged);
        if (copy == null || !unchanged) {
            copy = Array.newInstance(array.getClass().getComponentType(), length);
            System.arraycopy(array, 0, copy, 0, length);
        }
        seen.put(array, copy);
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
            Field field = queuedLayouts.get(parents[child]).fieldHolding(queue.get(parents[child]), queue.get(child));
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
