package arcade.runtime.snapshot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Measures the immutable values, such as drawables, that are new since the last walk. A snapshot does not copy them, but
 * keeps them alive after the game has dropped them.
 */
final class Immutables {
    private final Layouts layouts;
    private final Deque<Object> pending = new ArrayDeque<>();
    private IdentityHashMap<Object, Object> previous = new IdentityHashMap<>();
    private IdentityHashMap<Object, Object> seen = new IdentityHashMap<>();
    private long bytes;

    Immutables(Layouts layouts) {
        this.layouts = layouts;
    }

    void add(Object value) {
        for (Object part = value; part != null; part = pending.poll()) {
            if (seen.put(part, part) == null && !previous.containsKey(part)) {
                Layout layout = layouts.of(part);
                bytes += part instanceof String text ? text.length() : layout.bytesOf(part);
                for (long offset : layout.references) {
                    enqueue(Memory.reference(part, offset));
                }
                if (part instanceof Object[] elements) {
                    for (Object element : elements) {
                        enqueue(element);
                    }
                }
            }
        }
    }

    private void enqueue(@Nullable Object part) {
        if (part != null && layouts.of(part).kind != Kind.LEAF) {
            pending.add(part);
        }
    }

    /** Returns the bytes of the new values, and begins the next walk. */
    long finishWalk() {
        long added = bytes;
        bytes = 0;
        previous = seen;
        seen = new IdentityHashMap<>(seen.size());
        return added;
    }
}
