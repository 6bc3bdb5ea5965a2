package arcade.core.session;

import arcade.api.Option;
import arcade.core.catalog.Listing;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.settings.SettingsFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** The open display, and the changes that the player has asked of it. Whoever runs the displays makes them. Thread-safe. */
public final class DisplayRequests {
    private final Host host;
    private final SettingsFile settings;
    private final Queue<Supplier<List<InstalledPlugin>>> requests = new ConcurrentLinkedQueue<>();
    private volatile InstalledPlugin current;
    private volatile String lastLocal = "";

    DisplayRequests(Host host, SettingsFile settings, InstalledPlugin first) {
        this.settings = settings;
        this.host = host;
        current = first;
    }

    public InstalledPlugin current() {
        return current;
    }

    public void opened(InstalledPlugin display) {
        current = display;
        lastLocal = display.header().listens() ? lastLocal : display.id();
    }

    void choose(InstalledPlugin display) {
        requests.add(() -> List.of(display));
    }

    /** Which display is next is decided only when the request is taken, as another switch may be under way. */
    void next(boolean backwards) {
        requests.add(() -> others(backwards));
    }

    /** Returns the displays that F2 tries. None of them listens, and from one that does, it leads back. */
    public List<InstalledPlugin> others(boolean backwards) {
        List<InstalledPlugin> all = new ArrayList<>(host.catalog().listing().displays());
        all.removeIf(display -> display.header().listens());
        if (backwards) {
            Collections.reverse(all);
        }
        Collections.rotate(all, -Listing.indexOf(all, current.header().listens() ? lastLocal : current.id()));
        all.removeIf(display -> display.id().equals(current.id()));
        return all;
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
            int index = choices.indexOf(settings.current().choice(display.id(), option));
            String next = choices.get(Math.floorMod(index + direction, choices.size()));
            settings.update(now -> now.withOption(display.id(), option.id(), next));
        }
    }
}
