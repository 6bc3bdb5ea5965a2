package arcade.web.substitute.java.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** With one thread, a list will do. */
public final class AtomicReferenceArray<E> {
    private final List<@Nullable E> elements;

    public AtomicReferenceArray(int length) {
        elements = new ArrayList<@Nullable E>(Collections.<@Nullable E>nCopies(length, null));
    }

    public int length() {
        return elements.size();
    }

    public @Nullable E get(int index) {
        return elements.get(index);
    }

    public void set(int index, @Nullable E element) {
        elements.set(index, element);
    }

    public @Nullable E getAndSet(int index, @Nullable E element) {
        return elements.set(index, element);
    }
}
