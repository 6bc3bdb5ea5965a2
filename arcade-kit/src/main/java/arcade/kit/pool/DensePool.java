package arcade.kit.pool;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Items in the order in which they were added, each under an id that is never reused. Removing one leaves a hole, and
 * holes are closed many at a time, so a removal costs a binary search and no shifting.
 *
 * <p>Anything may be added or removed during an iteration, which skips what has been removed and ends before what has
 * been added.
 */
public final class DensePool<T> implements Iterable<T> {
    private @Nullable Object[] items = new Object[8];
    private int[] ids = new int[8];
    private int end;
    private int size;
    private int lastId;
    /** Where the latest iteration stands. Items mostly remove themselves, so a search looks here first. */
    private int cursor;

    /** Adds an item and returns its id, which is positive. */
    public int add(T item) {
        Objects.requireNonNull(item, "item");
        if (end == items.length) {
            items = Arrays.copyOf(items, 2 * end);
            ids = Arrays.copyOf(ids, 2 * end);
        }
        lastId = Math.incrementExact(lastId);
        items[end] = item;
        ids[end++] = lastId;
        size++;
        return lastId;
    }

    /** Returns the item with this id, or null. */
    public @Nullable T get(int id) {
        int index = search(id);
        return index < 0 ? null : at(index);
    }

    /** Removes the item with this id, and says whether it was there. */
    public boolean remove(int id) {
        int index = search(id);
        if (index < 0 || items[index] == null) {
            return false;
        }
        items[index] = null;
        size--;
        closeHoles();
        return true;
    }

    /** Removes every item. */
    public void clear() {
        Arrays.fill(items, 0, end, null);
        size = 0;
        closeHoles();
    }

    public int size() {
        return size;
    }

    /** Returns an iterator that supports {@link Iterator#remove}. */
    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private final int newest = lastId;
            private int current;

            @Override
            public boolean hasNext() {
                return ahead() >= 0;
            }

            @Override
            public T next() {
                int index = ahead();
                if (index < 0) {
                    throw new NoSuchElementException();
                }
                cursor = index;
                current = ids[index];
                return Objects.requireNonNull(at(index));
            }

            @Override
            public void remove() {
                DensePool.this.remove(current);
            }

            /** Goes by id, as holes may have been closed since the last call. */
            private int ahead() {
                int index = indexAfter(current);
                while (index < end && items[index] == null) {
                    index++;
                }
                return index < end && ids[index] <= newest ? index : -1;
            }
        };
    }

    @SuppressWarnings("unchecked")
    private @Nullable T at(int index) {
        return (T) items[index];
    }

    private int search(int id) {
        return cursor < end && ids[cursor] == id ? cursor : Arrays.binarySearch(ids, 0, end, id);
    }

    private int indexAfter(int id) {
        int index = search(id);
        return index < 0 ? -index - 1 : index + 1;
    }

    private void closeHoles() {
        if (end - size <= size / 16) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < end; i++) {
            if (items[i] != null) {
                items[kept] = items[i];
                ids[kept++] = ids[i];
            }
        }
        Arrays.fill(items, kept, end, null);
        end = kept;
    }
}
