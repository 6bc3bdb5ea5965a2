package arcade.web.substitute.java.util;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A binary heap that breaks ties as the JDK's does. */
public class PriorityQueue<E> extends AbstractQueue<E> {
    private final List<E> heap = new ArrayList<>();
    private final @Nullable Comparator<? super E> order;

    public PriorityQueue() {
        order = null;
    }

    public PriorityQueue(int capacity) {
        this();
    }

    public PriorityQueue(@Nullable Comparator<? super E> order) {
        this.order = order;
    }

    public PriorityQueue(int capacity, @Nullable Comparator<? super E> order) {
        this(order);
    }

    public PriorityQueue(PriorityQueue<? extends E> queue) {
        this((Collection<? extends E>) queue);
    }

    public PriorityQueue(SortedSet<? extends E> set) {
        this((Collection<? extends E>) set);
    }

    @SuppressWarnings("unchecked")
    public PriorityQueue(Collection<? extends E> elements) {
        order = (Comparator<? super E>)
                (elements instanceof SortedSet<?> set
                        ? set.comparator()
                        : elements instanceof PriorityQueue<?> queue ? queue.order : null);
        heap.addAll(elements);
        heapify();
    }

    public @Nullable Comparator<? super E> comparator() {
        return order;
    }

    @SuppressWarnings("unchecked")
    private boolean isLess(int one, int other) {
        E a = heap.get(one);
        return (order == null
                        ? ((Comparable<? super E>) a).compareTo(heap.get(other))
                        : order.compare(a, heap.get(other)))
                < 0;
    }

    private int siftUp(int start) {
        int at = start;
        for (; at > 0 && isLess(at, (at - 1) / 2); at = (at - 1) / 2) {
            Collections.swap(heap, at, (at - 1) / 2);
        }
        return at;
    }

    private int siftDown(int start) {
        int at = start;
        for (int child = 2 * at + 1; child < heap.size(); at = child, child = 2 * at + 1) {
            child += child + 1 < heap.size() && isLess(child + 1, child) ? 1 : 0;
            if (!isLess(child, at)) {
                break;
            }
            Collections.swap(heap, at, child);
        }
        return at;
    }

    private void heapify() {
        for (int i = heap.size() / 2 - 1; i >= 0; i--) {
            siftDown(i);
        }
    }

    /** Fills the place with the last element, and returns that if it has moved before the place. */
    private @Nullable E removeAt(int index) {
        E moved = heap.remove(heap.size() - 1);
        if (index == heap.size()) {
            return null;
        }
        heap.set(index, moved);
        return siftDown(index) == index && siftUp(index) != index ? moved : null;
    }

    @Override
    public boolean offer(E element) {
        heap.add(Objects.requireNonNull(element));
        siftUp(heap.size() - 1);
        return true;
    }

    @Override
    public @Nullable E peek() {
        return heap.isEmpty() ? null : heap.get(0);
    }

    @Override
    public @Nullable E poll() {
        E least = peek();
        if (least != null) {
            removeAt(0);
        }
        return least;
    }

    @Override
    public boolean removeIf(Predicate<? super E> test) {
        boolean any = heap.removeIf(test);
        heapify();
        return any;
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        return removeIf(others::contains);
    }

    @Override
    public boolean retainAll(Collection<?> others) {
        return removeIf(element -> !others.contains(element));
    }

    @Override
    public void clear() {
        heap.clear();
    }

    @Override
    public int size() {
        return heap.size();
    }

    /** Elements that a removal has moved behind the iterator come at the end. */
    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private final Queue<E> missed = new ArrayDeque<>();
            private int next;
            private @Nullable E late;

            @Override
            public boolean hasNext() {
                return next < heap.size() || !missed.isEmpty();
            }

            @Override
            public E next() {
                if (next < heap.size()) {
                    return heap.get(next++);
                }
                late = missed.remove();
                return late;
            }

            @Override
            @SuppressWarnings("ReferenceEquality")
            public void remove() {
                int index = late == null ? next - 1 : 0;
                while (late != null && heap.get(index) != late) {
                    index++;
                }
                E moved = removeAt(index);
                if (late == null && moved != null) {
                    missed.add(moved);
                } else if (late == null) {
                    next--;
                }
            }
        };
    }
}
