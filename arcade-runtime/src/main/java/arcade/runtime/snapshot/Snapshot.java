package arcade.runtime.snapshot;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that some objects had. It keeps those objects alive, and restoring it makes none. */
final class Snapshot {
    /** A weak map with its keys and values in turn. */
    record SavedMap(Map<@Nullable Object, @Nullable Object> map, List<@Nullable Object> entries) {}

    private final Object[] objects;
    private final Layout[] layouts;
    /** The values of the objects' mutable fields, in the order of their layouts. */
    private final @Nullable Object[] references;

    private final long[] primitives;
    /** Each array, followed by its copy. */
    private final Object[] arrays;

    private final List<SavedMap> weakMaps;

    Snapshot(
            Object[] objects,
            Layout[] layouts,
            @Nullable Object[] references,
            long[] primitives,
            Object[] arrays,
            List<SavedMap> weakMaps) {
        this.objects = objects;
        this.layouts = layouts;
        this.references = references;
        this.primitives = primitives;
        this.arrays = arrays;
        this.weakMaps = weakMaps;
    }

    /** Returns a snapshot in which an object's mutable fields are all zero or null. */
    static Snapshot ofZeros(Node node) {
        Layout layout = node.layout();
        return new Snapshot(
                new Object[] {node.object()},
                new Layout[] {layout},
                new Object[layout.mutableReferences],
                new long[layout.primitives.length],
                new Object[0],
                List.of());
    }

    void restore() {
        int reference = 0;
        int primitive = 0;
        for (int i = 0; i < objects.length; i++) {
            Object object = objects[i];
            Layout layout = layouts[i];
            for (int field = 0; field < layout.mutableReferences; field++) {
                Memory.setReference(object, layout.references[field], references[reference++]);
            }
            for (int field = 0; field < layout.primitives.length; field++) {
                Memory.setBits(object, layout.primitives[field], layout.primitiveSizes[field], primitives[primitive++]);
            }
        }
        for (int i = 0; i < arrays.length; i += 2) {
            System.arraycopy(arrays[i + 1], 0, arrays[i], 0, Array.getLength(arrays[i]));
        }
        // These come last, as the keys' hash codes may depend on their fields.
        for (SavedMap saved : weakMaps) {
            saved.map().clear();
            for (int i = 0; i < saved.entries().size(); i += 2) {
                saved.map().put(saved.entries().get(i), saved.entries().get(i + 1));
            }
        }
    }
}
