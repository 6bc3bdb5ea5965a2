package arcade.web.substitute.java.util;

import arcade.web.client.Glue;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A hash table that grows and chains as the JDK's does, so that it iterates in the same order. */
@SuppressWarnings({"unchecked", "NullAway"}) // Keys and values may be null.
public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable {
    /** The JDK makes a tree of a longer chain, which has another order. It grows a small table instead. */
    private static final int LONGEST_CHAIN = 8;

    private static final int SMALLEST_WITH_TREES = 64;

    static final class Node<K, V> extends SimpleEntry<K, V> {
        final int hash;
        Node<K, V> next;

        /** Its neighbours in a {@link LinkedHashMap}. */
        Node<K, V> earlier;

        Node<K, V> later;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final float loadFactor;
    private Node<K, V>[] table;

    /** The size above which it grows. Until there is a table, it is the length of that, or 0 for the default. */
    private int threshold;

    private int size;
    private boolean orderDiffers;
    int changes;

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0 || !(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal capacity or load factor");
        }
        this.loadFactor = loadFactor;
        threshold = powerOfTwoFrom(capacity);
    }

    @SuppressWarnings("this-escape")
    public HashMap(Map<? extends K, ? extends V> map) {
        this();
        addAll(map);
    }

    private static int powerOfTwoFrom(int least) {
        return least <= 1 ? 1 : Integer.highestOneBit(Math.min(least, 1 << 30) - 1) << 1;
    }

    private static int hashOf(Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ (hash >>> 16);
    }

    private Node<K, V> find(Object key) {
        int hash = hashOf(key);
        Node<K, V> node = table == null ? null : table[hash & (table.length - 1)];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.getKey()))) {
            node = node.next;
        }
        return node;
    }

    private void grow() {
        Node<K, V>[] old = table == null ? (Node<K, V>[]) new Node<?, ?>[0] : table;
        table = (Node<K, V>[]) new Node<?, ?>[old.length > 0 ? 2 * old.length : threshold > 0 ? threshold : 16];
        threshold = old.length >= 16 ? 2 * threshold : (int) (table.length * loadFactor);
        Node<K, V>[] ends = table.clone();
        for (Node<K, V> first : old) {
            for (Node<K, V> node = first, next; node != null; node = next) {
                int index = node.hash & (table.length - 1);
                next = node.next;
                node.next = null;
                if (ends[index] == null) {
                    table[index] = node;
                } else {
                    ends[index].next = node;
                }
                ends[index] = node;
            }
        }
    }

    /** Putting adds to the end of a chain and grows afterwards. Computing adds to its start, and has grown before. */
    private void add(K key, V value, boolean computed) {
        if (table == null) {
            grow();
        }
        Node<K, V> node = new Node<>(hashOf(key), key, value);
        int index = node.hash & (table.length - 1);
        int length = 1;
        Node<K, V> last = null;
        for (Node<K, V> other = table[index]; other != null; other = other.next) {
            last = other;
            length++;
        }
        if (computed || last == null) {
            node.next = table[index];
            table[index] = node;
        } else {
            last.next = node;
        }
        if (length + (computed ? 1 : 0) > LONGEST_CHAIN) {
            orderDiffers |= table.length >= SMALLEST_WITH_TREES;
            if (table.length < SMALLEST_WITH_TREES) {
                grow();
            }
        }
        changes++;
        if (++size > threshold && !computed) {
            grow();
        }
        added(node);
    }

    @SuppressWarnings("ReferenceEquality") // Nodes are linked by identity.
    private void unlink(Node<K, V> node) {
        int index = node.hash & (table.length - 1);
        if (table[index] == node) {
            table[index] = node.next;
        } else {
            Node<K, V> before = table[index];
            while (before.next != node) {
                before = before.next;
            }
            before.next = node.next;
        }
        size--;
        changes++;
        removed(node);
    }

    void added(Node<K, V> node) {}

    void used(Node<K, V> node) {}

    void removed(Node<K, V> node) {}

    /** Returns the node that is iterated after one, or after null the first. */
    Node<K, V> after(Node<K, V> node) {
        if (orderDiffers) {
            orderDiffers = false;
            Glue.notice(
                    "This run's replay may not verify: the game loops over a HashMap or HashSet whose keys collide.");
        }
        Node<K, V> next = node == null ? null : node.next;
        for (int i = node == null ? 0 : (node.hash & (table.length - 1)) + 1;
                next == null && size > 0 && i < table.length;
                i++) {
            next = table[i];
        }
        return next;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    @Override
    public V get(Object key) {
        return valueOr(key, null);
    }

    @Override
    public V getOrDefault(Object key, V otherwise) {
        return valueOr(key, otherwise);
    }

    private V valueOr(Object key, V otherwise) {
        Node<K, V> node = find(key);
        if (node != null) {
            used(node);
        }
        return node == null ? otherwise : node.getValue();
    }

    @Override
    public V put(K key, V value) {
        return store(key, value);
    }

    private V store(K key, V value) {
        Node<K, V> node = find(key);
        if (node == null) {
            add(key, value, false);
            return null;
        }
        used(node);
        return node.setValue(value);
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> map) {
        addAll(map);
    }

    private void addAll(Map<? extends K, ? extends V> map) {
        if (table == null && !map.isEmpty()) {
            threshold = Math.max(threshold, powerOfTwoFrom((int) (map.size() / loadFactor + 1)));
        }
        while (table != null && map.size() > threshold) {
            grow();
        }
        map.forEach(this::store);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        if (table == null || size > threshold) {
            grow();
        }
        Node<K, V> node = find(key);
        int before = changes;
        V value = function.apply(key, node == null ? null : node.getValue());
        if (changes != before) {
            throw new ConcurrentModificationException();
        } else if (node == null && value != null) {
            add(key, value, true);
        } else if (node != null && value == null) {
            unlink(node);
        } else if (node != null) {
            node.setValue(value);
            used(node);
        }
        return value;
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return compute(key, (same, old) -> old != null ? old : function.apply(key));
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : function.apply(old, value));
    }

    @Override
    public V remove(Object key) {
        Node<K, V> node = find(key);
        if (node != null) {
            unlink(node);
        }
        return node == null ? null : node.getValue();
    }

    @Override
    public void clear() {
        changes++;
        size = 0;
        orderDiffers = false;
        if (table != null) {
            Arrays.fill(table, null);
        }
    }

    @Override
    public Object clone() {
        HashMap<K, V> copy = new HashMap<>(0, loadFactor);
        copy.threshold = 0;
        copy.addAll(this);
        return copy;
    }

    private <T> Iterator<T> iterator(Function<Node<K, V>, T> part) {
        return new Iterator<>() {
            private Node<K, V> next = after(null);
            private Node<K, V> current;
            private int expected = changes;

            @Override
            public boolean hasNext() {
                return next != null;
            }

            @Override
            public T next() {
                if (changes != expected) {
                    throw new ConcurrentModificationException();
                } else if (next == null) {
                    throw new NoSuchElementException();
                }
                current = next;
                next = after(current);
                return part.apply(current);
            }

            @Override
            public void remove() {
                if (changes != expected) {
                    throw new ConcurrentModificationException();
                } else if (current == null) {
                    throw new IllegalStateException();
                }
                unlink(current);
                current = null;
                expected = changes;
            }
        };
    }

    @Override
    public Set<K> keySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<K> iterator() {
                return HashMap.this.iterator(Node::getKey);
            }

            @Override
            public int size() {
                return size;
            }

            @Override
            public boolean contains(Object key) {
                return containsKey(key);
            }

            @Override
            public boolean remove(Object key) {
                int before = size;
                HashMap.this.remove(key);
                return size < before;
            }
        };
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<K, V>> iterator() {
                return HashMap.this.iterator(node -> node);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
