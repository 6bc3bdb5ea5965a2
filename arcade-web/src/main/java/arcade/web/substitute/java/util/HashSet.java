package arcade.web.substitute.java.util;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;

/** The keys of a {@link HashMap}, which starts at the size that the JDK gives it. */
public class HashSet<E> extends AbstractSet<E> implements Cloneable {
    private final HashMap<E, Boolean> map;

    HashSet(HashMap<E, Boolean> map) {
        this.map = map;
    }

    public HashSet() {
        this(new HashMap<>());
    }

    public HashSet(int capacity) {
        this(new HashMap<>(capacity));
    }

    public HashSet(int capacity, float loadFactor) {
        this(new HashMap<>(capacity, loadFactor));
    }

    @SuppressWarnings("this-escape")
    public HashSet(Collection<? extends E> elements) {
        this(Math.max(16, (int) (elements.size() / 0.75f) + 1));
        addAll(elements);
    }

    @Override
    public boolean add(E element) {
        return map.put(element, true) == null;
    }

    @Override
    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    @Override
    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    @Override
    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() {
        return new HashSet<>((HashMap<E, Boolean>) map.clone());
    }
}
