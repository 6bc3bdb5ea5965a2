package arcade.web.substitute.java.util;

import java.util.Collection;

/** The keys of a {@link LinkedHashMap}. */
public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() {
        this(16);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<>(capacity, loadFactor));
    }

    @SuppressWarnings("this-escape")
    public LinkedHashSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    @Override
    public Object clone() {
        return new LinkedHashSet<>(this);
    }
}
