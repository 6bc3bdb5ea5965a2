package arcade.core.pages;

import arcade.core.catalog.InstalledPlugin;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** Which display is open and which are wanted instead, passed between the pages and the displays' thread. */
public final class DisplayChoice {
    private final Queue<Function<InstalledPlugin, List<InstalledPlugin>>> wanted = new ConcurrentLinkedQueue<>();
    private volatile InstalledPlugin current;

    /** Begins with the display that will be tried first. */
    public DisplayChoice(InstalledPlugin first) {
        current = first;
    }

    public InstalledPlugin current() {
        return current;
    }

    public void opened(InstalledPlugin display) {
        current = display;
    }

    /** Asks for the first of these that starts. */
    void request(Function<InstalledPlugin, List<InstalledPlugin>> candidates) {
        wanted.add(candidates);
    }

    /** Returns the candidates of the oldest request, without the open display. Usually there is no request. */
    public List<InstalledPlugin> takeRequest() {
        Function<InstalledPlugin, List<InstalledPlugin>> request = wanted.poll();
        return request == null
                ? List.of()
                : request.apply(current).stream()
                        .filter(display -> !display.id().equals(current.id()))
                        .toList();
    }
}
