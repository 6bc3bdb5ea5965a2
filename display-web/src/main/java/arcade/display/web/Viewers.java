package arcade.display.web;

import arcade.api.DisplayContext;
import arcade.api.Event;
import arcade.api.PadEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The one page that is connected, and its input. A page that connects later takes its place. Thread-safe. */
final class Viewers {
    /** The codes by which a page tells that it should not connect again by itself. */
    private static final int CABINET_LEFT = 4000;

    private static final int REPLACED = 4001;

    /** A page that sends more between two frames than this is flooding, and the rest is dropped. */
    private static final int MAX_EVENTS = 1000;

    /** A page speaks twice a second at least. A link can drop with no sign but silence, and the game must not go on. */
    private static final long PAUSE_AFTER_NANOS = 2_000_000_000;

    private final DisplayContext context;
    private final List<Event> events = new ArrayList<>();
    private final Set<Integer> pads = new TreeSet<>();
    private @Nullable Connection current;

    /** It is empty until a page has shown its first picture, which takes a while, and once its silence has paused the game. */
    private OptionalLong lastHeard = OptionalLong.empty();

    Viewers(DisplayContext context) {
        this.context = context;
    }

    Connection accept() {
        return new Connection(context, this);
    }

    /** Called with each message of a page. Its first shows that it has loaded. */
    synchronized void heard(Connection page, boolean first, List<Event> input) {
        if (first) {
            dismiss(REPLACED);
            current = page;
        } else if (page == current) {
            lastHeard = OptionalLong.of(System.nanoTime());
        }
        if (page == current && events.size() < MAX_EVENTS) {
            events.addAll(input);
            for (Event event : input) {
                if (event instanceof PadEvent pad) {
                    pads.add(pad.pad());
                }
            }
        }
    }

    synchronized void heardHeartbeat(Connection page) {
        if (page == current && lastHeard.isPresent()) {
            lastHeard = OptionalLong.of(System.nanoTime());
        }
    }

    /** Lets go of what a page held, which also pauses the game. */
    synchronized void lost(Connection page) {
        if (page == current) {
            current = null;
            lastHeard = OptionalLong.empty();
            events.add(Event.focus(false));
            pads.forEach(pad -> events.add(Event.padDisconnected(pad)));
            pads.clear();
        }
    }

    private void dismiss(int code) {
        Connection page = current;
        if (page != null) {
            lost(page);
            page.close(code);
        }
    }

    synchronized boolean isConnected() {
        return current != null;
    }

    synchronized List<Event> takeEvents() {
        if (lastHeard.isPresent() && System.nanoTime() - lastHeard.getAsLong() > PAUSE_AFTER_NANOS) {
            lastHeard = OptionalLong.empty();
            events.add(Event.focus(false));
        }
        List<Event> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    synchronized void close() {
        dismiss(CABINET_LEFT);
    }
}
