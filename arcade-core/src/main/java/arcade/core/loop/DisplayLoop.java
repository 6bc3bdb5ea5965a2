package arcade.core.loop;

import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Header;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.catalog.Listing;
import arcade.core.home.Background;
import arcade.core.home.Failure;
import arcade.core.pages.Output;
import arcade.core.pages.Parts;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.render.Frames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs the open display on the main thread, and changes it when asked to or when it fails. */
final class DisplayLoop implements AutoCloseable {
    private static final int CLOSE_SECONDS = 5;

    private record Open(InstalledPlugin plugin, DisplayModule module, Frames frames) {}

    private final Parts parts;
    private final Exchange exchange;
    private final boolean kiosk;
    private final Consumer<String> giveUp;

    /** Loaders are kept for life: native libraries can belong to only one. */
    private final Map<String, PluginLoader> loaders = new HashMap<>();

    private final Set<String> failed = new HashSet<>();
    private @Nullable Open open;

    /** If a display hangs as it closes, the main thread is lost, and {@code giveUp} gets the news on another. */
    DisplayLoop(Parts parts, Exchange exchange, boolean kiosk, Consumer<String> giveUp) {
        this.giveUp = giveUp;
        this.parts = parts;
        this.exchange = exchange;
        this.kiosk = kiosk;
    }

    /** Returns the displays in the order in which to try them when none is named. */
    static List<InstalledPlugin> preferred(Listing listing, Optional<String> lastChosen) {
        List<InstalledPlugin> displays = new ArrayList<>(listing.displays());
        displays.sort(Comparator.comparingInt(display -> rank(display.header(), lastChosen.orElse(""))));
        return displays;
    }

    private static int rank(Header display, String lastChosen) {
        if (display.isTerminal() && HostContext.isOverSsh()) {
            return 0;
        } else if (display.id().equals(lastChosen)) {
            return 1;
        }
        return display.isWindow() ? 2 : display.isTerminal() ? 3 : 4;
    }

    /** Opens the first of these that starts, and runs until the exchange is closed. */
    void run(List<InstalledPlugin> candidates) {
        String reasons = openFirst(candidates);
        if (open == null) {
            throw new Failure(reasons);
        }
        while (!exchange.isClosed()) {
            exchange.awaitTick();
            List<InstalledPlugin> wanted = parts.displays().takeRequest();
            if (!wanted.isEmpty()) {
                switchTo(wanted);
            }
            show(Objects.requireNonNull(open));
        }
    }

    private void show(Open display) {
        try {
            List<Event> events = List.copyOf(display.module().pullEvents());
            Output output = exchange.trade(events, display.module().reportsReleases());
            if (!kiosk && events.contains(Event.close())) {
                // A display that has asked to close gets no further frame, however slow the cabinet is.
                exchange.close();
            } else if (output != null && !exchange.isClosed()) {
                display.module().present(display.frames().next(output.scene(), output.sounds(), output.textEntry()));
            }
        } catch (Throwable e) {
            // Once the JVM is shutting down, a display may well be refused what it asks of it.
            if (!exchange.isClosed()) {
                replaceFailed(display.plugin(), e);
            }
        }
    }

    private void switchTo(List<InstalledPlugin> wanted) {
        Open old = open;
        String reasons = openFirst(wanted);
        if (!reasons.isEmpty()) {
            parts.notices().add(reasons);
        }
        if (open != null && !open.equals(old)) {
            String id = open.plugin().id();
            parts.settings().update(now -> now.withDisplay(id));
        }
    }

    private void replaceFailed(InstalledPlugin broken, Throwable failure) {
        exchange.displayChanged(List.of());
        LoggerFactory.getLogger(DisplayLoop.class).error("The display {} failed", broken.id(), failure);
        String news =
                "The display " + broken.name() + " " + FaultReport.of(failure).sentence();
        close();
        failed.add(broken.id());
        List<InstalledPlugin> others = preferred(parts.catalog().settled(), Optional.empty());
        others.removeIf(display -> failed.contains(display.id()));
        openFirst(others);
        if (open == null) {
            throw new Failure(news + ", and no other starts. A run in progress has been suspended.", failure);
        }
        parts.notices().add(news);
    }

    /** The old display is closed only once a new one has started. Returns why those before it did not. */
    private String openFirst(List<InstalledPlugin> candidates) {
        List<String> reasons = new ArrayList<>();
        for (InstalledPlugin candidate : candidates) {
            try {
                DisplayModule module = (DisplayModule)
                        loader(candidate).plugin(candidate.className()).getModule();
                module.init(new HostContext(parts, candidate.header(), kiosk));
                if (open != null) {
                    exchange.displayChanged(lastEvents(open.module()));
                    close();
                }
                open = new Open(candidate, module, new Frames());
                parts.displays().opened(candidate);
                parts.settings().problemWith(candidate.header()).ifPresent(parts.notices()::add);
                break;
            } catch (Throwable e) {
                boolean plain = e instanceof RuntimeException && e.getMessage() != null;
                reasons.add("The display \"" + candidate.id() + "\" cannot start: "
                        + (plain ? e.getMessage() : "it " + FaultReport.of(e).sentence()));
            }
        }
        return String.join(" ", reasons);
    }

    private static List<Event> lastEvents(DisplayModule old) {
        try {
            return List.copyOf(old.pullEvents());
        } catch (Throwable e) {
            LoggerFactory.getLogger(DisplayLoop.class).error("A display failed as it was replaced", e);
            return List.of();
        }
    }

    private PluginLoader loader(InstalledPlugin display) throws IOException {
        PluginLoader loader = loaders.get(display.digest());
        if (loader == null) {
            loader = PluginLoader.forDisplay(display.copy());
            loaders.put(display.digest(), loader);
        }
        return loader;
    }

    @Override
    public void close() {
        Open closing = open;
        open = null;
        if (closing == null) {
            return;
        }
        CountDownLatch closed = new CountDownLatch(1);
        Thread main = Thread.currentThread();
        var unused = Background.call("display closer", () -> {
            if (!closed.await(CLOSE_SECONDS, TimeUnit.SECONDS)) {
                FaultReport blame = FaultReport.of(
                        FaultReport.Kind.HUNG,
                        "hung for over " + CLOSE_SECONDS + " s as it closed",
                        main.getStackTrace());
                giveUp.accept("The display " + closing.plugin().name() + " " + blame.sentence());
            }
            return true;
        });
        try {
            closing.module().close();
        } catch (Throwable e) {
            LoggerFactory.getLogger(DisplayLoop.class).error("A display failed to close", e);
        } finally {
            closed.countDown();
        }
    }
}
