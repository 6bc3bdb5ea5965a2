package arcade.web.substitute.java.util;

import java.util.Map;

/** TeaVM's own depends on the fields of its {@link HashMap}. */
@SuppressWarnings("NullAway") // Keys and values may be null.
public class LinkedHashMap<K, V> extends HashMap<K, V> {
    private final boolean byAccess;
    private Node<K, V> first;
    private Node<K, V> last;

    public LinkedHashMap() {
        this(16);
    }

    public LinkedHashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, false);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean byAccess) {
        super(capacity, loadFactor);
        this.byAccess = byAccess;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> map) {
        super(map);
        byAccess = false;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    private void append(Node<K, V> node) {
        node.earlier = last;
        node.later = null;
        if (last == null) {
            first = node;
        } else {
            last.later = node;
        }
        last = node;
    }

    @Override
    void added(Node<K, V> node) {
        append(node);
        if (removeEldestEntry(first)) {
            remove(first.getKey());
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Nodes are linked by identity.
    void used(Node<K, V> node) {
        if (byAccess && node != last) {
            removed(node);
            append(node);
            changes++;
        }
    }

    @Override
    void removed(Node<K, V> node) {
        if (node.earlier == null) {
            first = node.later;
        } else {
            node.earlier.later = node.later;
        }
        if (node.later == null) {
            last = node.earlier;
        } else {
            node.later.earlier = node.earlier;
        }
    }

    @Override
    Node<K, V> after(Node<K, V> node) {
        return node == null ? first : node.later;
    }

    @Override
    public void clear() {
        super.clear();
        first = null;
        last = null;
    }

    @Override
    public Object clone() {
        LinkedHashMap<K, V> copy = new LinkedHashMap<>(size(), 0.75f, byAccess);
        copy.putAll(this);
        return copy;
    }
}
