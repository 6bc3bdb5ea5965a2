package arcade.core.session;

import arcade.api.Option;
import arcade.core.catalog.Listing;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** The open display, and the changes that the player has asked of it. Whoever runs the displays makes them. Thread-safe. */
public final class DisplayRequests {
    private final Host host;
    private final Queue<Supplier<List<InstalledPlugin>>> requests = new ConcurrentLinkedQueue<>();
    private volatile InstalledPlugin current;

    DisplayRequests(Host host, InstalledPlugin first) {
        this.host = host;
        current = first;
    }

    public InstalledPlugin current() {
        return current;
    }

    public void opened(InstalledPlugin display) {
        current = display;
    }

    void choose(InstalledPlugin display) {
        requests.add(() -> List.of(display));
    }

    /** Which display is next is decided only when the request is taken, as another switch may be under way. */
    void next(boolean backwards) {
        requests.add(() -> {
            List<InstalledPlugin> all = new ArrayList<>(host.catalog().listing().displays());
            if (backwards) {
                Collections.reverse(all);
            }
            Collections.rotate(all, -Listing.indexOf(all, current.id()));
            return all;
        });
    }

    /** Returns the displays to try for the oldest request, in order. Usually there is no request. */
    public List<InstalledPlugin> take() {
        Supplier<List<InstalledPlugin>> request = requests.poll();
        return request == null
                ? List.of()
                : request.get().stream()
                        .filter(display -> !display.id().equals(current.id()))
                        .toList();
    }

    void stepOption(InstalledPlugin display, Option option, int direction) {
        if (display.header().options().contains(option)) {
            List<String> choices = option.choices();
            int index = choices.indexOf(host.settings().current().choice(display.id(), option));
            String next = choices.get(Math.floorMod(index + direction, choices.size()));
            host.settings().update(now -> now.withOption(display.id(), option.id(), next));
        }
    }
}
