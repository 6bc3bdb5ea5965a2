package arcade.core.pages;

import arcade.core.catalog.Installed;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Which display is open and which are wanted instead, passed between the pages and the displays' thread. */
public final class DisplayChoice {
    private final AtomicReference<List<Installed>> wanted = new AtomicReference<>(List.of());
    private volatile Installed current;

    /** Begins with the display that will be tried first. */
    public DisplayChoice(Installed first) {
        current = first;
    }

    public Installed current() {
        return current;
    }

    public void opened(Installed display) {
        current = display;
    }

    /** Asks for the first of these that starts. */
    void request(List<Installed> candidates) {
        wanted.set(candidates);
    }

    /** Returns what has been asked for since the last call, which is usually nothing. */
    public List<Installed> takeRequest() {
        return wanted.getAndSet(List.of());
    }
}
