package arcade.core.serve;

import arcade.api.Event;
import arcade.api.PadEvent;
import arcade.api.server.Dismissal;
import arcade.api.server.VisitorDisplay;
import arcade.core.base.Clock;
import arcade.core.host.Host;
import arcade.core.settings.Setting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A visitor's display, with the checks that every kind needs: for silence, flooding and a lost connection. Not thread-safe. */
final class Link {
    /** A link can drop with no sign but silence, and the game must not go on. */
    private static final Duration PAUSE_AFTER = Duration.ofSeconds(2);

    private static final Duration LOST_AFTER = Duration.ofSeconds(10);

    /** Pasted text, or input that the network has held up, may exceed the rate limit by this many seconds of events. */
    private static final int BURST_SECONDS = 4;

    final VisitorDisplay display;

    private final Clock clock;
    private final long nanosPerEvent;

    /** By number, the event that connected each pad or, if none did, its first. */
    private final Map<Integer, PadEvent> pads = new TreeMap<>();

    private boolean silent;

    /** When the events so far would have come at the highest rate allowed. */
    private long dueAtMaxRate;

    private @Nullable Dismissal end;

    Link(Host host, VisitorDisplay display) {
        this.display = display;
        clock = host.clock();
        nanosPerEvent = 1_000_000_000L / host.settings().current().number(Setting.EVENTS_PER_SECOND);
        dueAtMaxRate = clock.nanos();
    }

    /** Returns the visitor's events. Once the link has an {@link #end}, those are the {@link #releases}. */
    List<Event> pullEvents() {
        List<Event> events = new ArrayList<>(display.pullEvents());
        long now = clock.nanos();
        dueAtMaxRate = Math.max(dueAtMaxRate, now) + events.size() * nanosPerEvent;
        Duration silence = display.silence();
        if (!display.isConnected() || silence.compareTo(LOST_AFTER) > 0) {
            end = Dismissal.LOST;
        } else if (dueAtMaxRate - now > TimeUnit.SECONDS.toNanos(BURST_SECONDS)) {
            end = Dismissal.FLOODING;
        }
        if (end != null) {
            return releases();
        }
        for (Event event : events) {
            if (event instanceof PadEvent pad && pad.kind() == PadEvent.Kind.DISCONNECT) {
                pads.remove(pad.pad());
            } else if (event instanceof PadEvent pad) {
                pads.putIfAbsent(pad.pad(), pad);
            }
        }
        boolean wasSilent = silent;
        silent = silence.compareTo(PAUSE_AFTER) > 0;
        if (silent && !wasSilent) {
            events.add(Event.focus(false));
        }
        return events;
    }

    /** Returns the events that tell another session of the pads that are connected. */
    List<Event> connections() {
        return pads.values().stream()
                .filter(pad -> pad.kind() == PadEvent.Kind.CONNECT)
                .map(Event.class::cast)
                .toList();
    }

    /** Returns the events that release the visitor's keys and pads, which also pauses their game. */
    List<Event> releases() {
        List<Event> events = new ArrayList<>(List.of(Event.focus(false)));
        pads.keySet().forEach(pad -> events.add(Event.padDisconnected(pad)));
        return events;
    }

    /** Returns why the link cannot go on, if it cannot. */
    Optional<Dismissal> end() {
        return Optional.ofNullable(end);
    }

    void close(Dismissal reason) {
        try {
            display.dismiss(reason);
            display.close();
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Link.class).error("A visitor's display failed to close", e);
        }
    }
}
