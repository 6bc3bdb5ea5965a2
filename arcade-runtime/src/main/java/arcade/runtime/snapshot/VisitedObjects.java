package arcade.runtime.snapshot;

import java.util.Arrays;

/**
 * A set of objects by identity, each with its layout, in the order in which they were added. Its hash table holds
 * indices, which the collector need not trace as it would the references of an {@code IdentityHashMap}.
 */
final class VisitedObjects {
    private Object[] objects;
    private Layout[] layouts;

    /** Each slot is an index plus one, or 0 if it is free. */
    private int[] table;

    private int size;

    /** The index after that of the object that {@link #contains} last found. */
    private int cursor;

    VisitedObjects(int capacity) {
        objects = new Object[capacity];
        layouts = new Layout[capacity];
        table = newTable(capacity);
    }

    private static int[] newTable(int capacity) {
        return new int[2 * Integer.highestOneBit(capacity + capacity / 2)];
    }

    /** Says whether the object is new. */
    boolean add(Object object, Layout layout) {
        if (size == objects.length) {
            grow();
        }
        int slot = slotOf(object);
        if (table[slot] != 0) {
            return false;
        }
        objects[size] = object;
        layouts[size] = layout;
        table[slot] = ++size;
        return true;
    }

    /** Needs no hashing while objects are asked for in their order, as the next walk mostly does. */
    boolean contains(Object object) {
        int next = cursor < size && objects[cursor] == object ? cursor + 1 : table[slotOf(object)];
        cursor = next == 0 ? cursor + 1 : next;
        return next != 0;
    }

    private int slotOf(Object object) {
        int slot = System.identityHashCode(object) & (table.length - 1);
        while (table[slot] != 0 && objects[table[slot] - 1] != object) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private void grow() {
        objects = Arrays.copyOf(objects, 2 * size);
        layouts = Arrays.copyOf(layouts, 2 * size);
        table = newTable(2 * size);
        for (int i = 0; i < size; i++) {
            table[slotOf(objects[i])] = i + 1;
        }
    }

    int size() {
        return size;
    }

    Object object(int index) {
        return objects[index];
    }

    Layout layout(int index) {
        return layouts[index];
    }

    Object[] objects() {
        return Arrays.copyOf(objects, size);
    }

    Layout[] layouts() {
        return Arrays.copyOf(layouts, size);
    }
}
