package arcade.kit.pool;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Items that keep their slot for life, so that a slot can index arrays of your own. A freed slot is the next to be
 * filled, and adding, finding and removing take constant time.
 *
 * <p>Anything may be added or removed during an iteration, which goes by slot, skips what has been removed and leaves
 * out what has been added.
 */
public final class SlotPool<T> implements Iterable<T> {
    private @Nullable Object[] items = new Object[8];
    private long[] births = new long[8];
    private int[] free = new int[8];
    private int freeCount;
    private int end;
    private long added;

    /** Adds an item and returns its slot, counted from 0. */
    public int add(T item) {
        Objects.requireNonNull(item, "item");
        if (freeCount == 0 && end == items.length) {
            items = Arrays.copyOf(items, 2 * end);
            births = Arrays.copyOf(births, 2 * end);
            free = new int[2 * end];
        }
        int slot = freeCount > 0 ? free[--freeCount] : end++;
        items[slot] = item;
        births[slot] = ++added;
        return slot;
    }

    /** Returns the item in a slot, or null. */
    @SuppressWarnings("unchecked")
    public @Nullable T get(int slot) {
        return slot >= 0 && slot < items.length ? (T) items[slot] : null;
    }

    /** Frees a slot, and says whether it held an item. */
    public boolean remove(int slot) {
        if (get(slot) == null) {
            return false;
        }
        items[slot] = null;
        free[freeCount++] = slot;
        return true;
    }

    /** Removes every item. */
    public void clear() {
        Arrays.fill(items, 0, end, null);
        end = 0;
        freeCount = 0;
    }

    public int size() {
        return end - freeCount;
    }

    /** Returns an iterator that supports {@link Iterator#remove}. */
    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private final long newest = added;
            private int current = -1;
            private int ahead;

            @Override
            public boolean hasNext() {
                while (ahead < end && (items[ahead] == null || births[ahead] > newest)) {
                    ahead++;
                }
                return ahead < end;
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                current = ahead++;
                return Objects.requireNonNull(get(current));
            }

            @Override
            public void remove() {
                if (current >= 0 && births[current] <= newest) {
                    SlotPool.this.remove(current);
                }
            }
        };
    }
}
