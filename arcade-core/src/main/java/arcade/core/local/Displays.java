package arcade.core.local;

import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.catalog.Listing;
import arcade.core.process.InstalledPlugin;
import arcade.core.session.Output;
import arcade.core.session.Session;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The open display. Another takes over when the player asks or when it fails. Main thread only, unless noted. */
final class Displays implements AutoCloseable {
    private static final int CLOSE_SECONDS = 5;

    private record Open(InstalledPlugin plugin, DisplayModule module, Frames frames) {}

    private final Session session;
    private final boolean kiosk;
    private final Background background;
    private final Consumer<String> abort;

    /** Loaders are kept for life: native libraries can belong to only one. */
    private final Map<String, PluginLoader> loaders = new HashMap<>();

    private final Set<String> failed = new HashSet<>();
    private @Nullable Open open;
    private volatile boolean reportsReleases = true;
    private volatile boolean shuttingDown;

    /** If a display hangs as it closes, {@code abort} is given the reason on another thread. */
    Displays(Session session, boolean kiosk, Background background, Consumer<String> abort) {
        this.session = session;
        this.kiosk = kiosk;
        this.background = background;
        this.abort = abort;
    }

    /** Returns the displays in the order in which to try them when none is named. */
    static List<InstalledPlugin> preferred(Listing listing, Optional<String> lastChosen) {
        List<InstalledPlugin> displays = new ArrayList<>(listing.displays());
        displays.sort(Comparator.comparingInt(display -> rank(display.header(), lastChosen.orElse(""))));
        return displays;
    }

    private static int rank(Header display, String lastChosen) {
        if (display.isTerminal() && LocalDisplayContext.isOverSsh()) {
            return 0;
        } else if (display.id().equals(lastChosen)) {
            return 1;
        }
        return display.isWindow() ? 2 : display.isTerminal() ? 3 : 4;
    }

    /** Opens the first of these that starts, or throws a {@link Failure} with the reasons. */
    void open(List<InstalledPlugin> candidates) {
        String reasons = openFirst(candidates);
        if (open == null) {
            throw new Failure(reasons);
        }
    }

    List<Event> pullEvents() {
        try {
            DisplayModule display = Objects.requireNonNull(open).module();
            List<Event> events = List.copyOf(display.pullEvents());
            reportsReleases = display.reportsReleases();
            return events;
        } catch (Throwable e) {
            replaceFailed(e);
            return List.of();
        }
    }

    /** Any thread may call this. */
    boolean reportsReleases() {
        return reportsReleases;
    }

    /** Says whether these hold the key that ends a kiosk, whose players cannot quit. */
    boolean isOperatorsExit(List<Event> events) {
        return kiosk
                && events.stream()
                        .anyMatch(event ->
                                event instanceof KeyEvent key && key.pressed(Key.Q) && key.control() && key.alt());
    }

    void present(Output output) {
        Open display = Objects.requireNonNull(open);
        try {
            display.module().present(display.frames().next(output.scene(), output.sounds(), output.textEntry()));
        } catch (Throwable e) {
            replaceFailed(e);
        }
    }

    void switchIfAsked() {
        List<InstalledPlugin> wanted = session.displays.take();
        if (wanted.isEmpty()) {
            return;
        }

        String reasons = openFirst(wanted);
        if (!reasons.isEmpty()) {
            session.notices.accept(reasons);
        }
        if (wanted.contains(session.displays.current())) {
            session.host
                    .settings()
                    .update(now -> now.withDisplay(session.displays.current().id()));
        }
    }

    /** For when the JVM is shutting down, and may refuse what a display asks of it. Any thread may call this. */
    void ignoreFailures() {
        shuttingDown = true;
    }

    private void replaceFailed(Throwable failure) {
        if (shuttingDown) {
            return;
        }
        InstalledPlugin broken = Objects.requireNonNull(open).plugin();
        session.displayChanged(List.of());
        LoggerFactory.getLogger(Displays.class).error("The display {} failed", broken.id(), failure);
        String message =
                "The display " + broken.name() + " " + FaultReport.of(failure).sentence();
        close();
        failed.add(broken.id());
        List<InstalledPlugin> others = preferred(session.host.catalog().await(all -> true), Optional.empty());
        others.removeIf(display -> failed.contains(display.id()));
        openFirst(others);
        if (open == null) {
            throw new Failure(message + ", and no other starts. A run in progress has been suspended.", failure);
        }
        session.notices.accept(message);
    }

    /** The old display is closed only once a new one has started. Returns why those before it did not. */
    private String openFirst(List<InstalledPlugin> candidates) {
        List<String> reasons = new ArrayList<>();
        for (InstalledPlugin candidate : candidates) {
            try {
                DisplayModule module = (DisplayModule)
                        loader(candidate).plugin(candidate.className()).getModule();
                module.init(new LocalDisplayContext(session, candidate.header(), kiosk));
                if (open != null) {
                    session.displayChanged(lastEvents(open.module()));
                    close();
                }
                open = new Open(candidate, module, new Frames());
                session.displays.opened(candidate);
                session.host.settings().problemWith(candidate.header()).ifPresent(session.notices);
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
            LoggerFactory.getLogger(Displays.class).error("A display failed as it was replaced", e);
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
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Thread main = Thread.currentThread();
        background.start("display timeout", () -> {
            if (Background.await(closed, TimeUnit.SECONDS.toNanos(CLOSE_SECONDS)) == null) {
                String what = "hung for over " + CLOSE_SECONDS + " s as it closed";
                abort.accept("The display " + closing.plugin().name() + " "
                        + FaultReport.of(FaultReport.Kind.HUNG, what, main.getStackTrace())
                                .sentence());
            }
        });
        try {
            closing.module().close();
        } catch (Throwable e) {
            LoggerFactory.getLogger(Displays.class).error("A display failed to close", e);
        } finally {
            closed.complete(true);
        }
    }
}
