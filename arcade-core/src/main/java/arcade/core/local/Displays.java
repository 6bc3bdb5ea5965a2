package arcade.core.local;

import arcade.api.ArcadeModule;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.server.DisplayServer;
import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.catalog.Listing;
import arcade.core.host.DisplayLoaders;
import arcade.core.process.InstalledPlugin;
import arcade.core.serve.OwnersDisplay;
import arcade.core.session.Output;
import arcade.core.session.Session;
import arcade.core.session.SessionDisplayContext;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.render.Frames;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The open display. Another takes over when the player asks or when it fails. Main thread only, unless noted. */
final class Displays implements AutoCloseable {
    private static final int CLOSE_SECONDS = 5;

    /** A page that is only being reloaded is back within this time. */
    private static final int RECONNECT_STEPS = 3 * Ticks.PER_SECOND;

    private record Open(InstalledPlugin plugin, DisplayModule module, SessionDisplayContext context, Frames frames) {}

    /** A display that listens, and takes over once somebody connects, unless the player has ended the wait. */
    private record Awaited(Open display, URI address, CompletableFuture<?> viewer) {}

    private final Session session;
    private final boolean kiosk;
    private final Optional<String> listenAddress;
    private final Background background;
    private final Consumer<String> abort;

    private final Set<String> failed = new HashSet<>();
    private @Nullable Open open;
    private @Nullable Awaited awaited;
    /** The display to go back to if the open one listens and loses its viewer. */
    private @Nullable InstalledPlugin cameFrom;

    private int framesUnseen;
    private volatile boolean reportsReleases = true;
    private volatile boolean shuttingDown;

    /** If a display hangs as it closes, {@code abort} is given the reason on another thread. */
    Displays(
            Session session,
            boolean kiosk,
            Optional<String> listenAddress,
            Background background,
            Consumer<String> abort) {
        this.listenAddress = listenAddress;
        this.session = session;
        this.kiosk = kiosk;
        this.background = background;
        this.abort = abort;
    }

    /** Returns the displays in the order in which to try them when none is named. */
    static List<InstalledPlugin> preferred(Listing listing, Optional<String> lastChosen) {
        List<InstalledPlugin> displays = new ArrayList<>(listing.displays());
        displays.removeIf(display -> display.header().listens() && !lastChosen.equals(Optional.of(display.id())));
        displays.sort(Comparator.comparingInt(display -> rank(display.header(), lastChosen.orElse(""))));
        return displays;
    }

    private static int rank(Header display, String lastChosen) {
        if (display.isTerminal() && Desktop.isOverSsh()) {
            return 0;
        } else if (display.id().equals(lastChosen)) {
            return 1;
        }
        return display.isWindow() ? 2 : display.isTerminal() ? 3 : 4;
    }

    /** Opens the first of these that starts, or throws a {@link Failure} with the reasons. One that listens is waited for. */
    void open(List<InstalledPlugin> candidates) {
        String reasons = openFirst(candidates);
        if (open == null) {
            throw new Failure(reasons);
        }
        Open display = open;
        addressOf(display).ifPresent(Displays::print);
        while (addressOf(display).isPresent() && !shuttingDown) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    private static void print(URI address) {
        System.err.println("Arcade is at " + address + " (Ctrl-C quits)");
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
            display.context().stream(output);
            display.module().present(display.frames().next(output.scene(), output.sounds(), output.textEntry()));
        } catch (Throwable e) {
            replaceFailed(e);
        }
    }

    void switchIfAsked() {
        List<InstalledPlugin> wanted = session.displays.take();
        if (wanted.isEmpty()) {
            followViewer();
            return;
        }
        endWait();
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

    /** Moves to a display that listens when somebody has connected, and back when they have been gone for a while. */
    private void followViewer() {
        Awaited waiting = awaited;
        Open shown = Objects.requireNonNull(open);
        if (waiting != null && waiting.viewer().isDone()) {
            endWait();
        } else if (waiting != null && addressOf(waiting.display()).isEmpty()) {
            awaited = null;
            waiting.viewer().cancel(false);
            moveTo(waiting.display());
            print(waiting.address());
            cameFrom = shown.plugin();
        } else if (cameFrom != null) {
            Optional<URI> address = addressOf(shown);
            framesUnseen = address.isPresent() ? framesUnseen + 1 : 0;
            if (framesUnseen == RECONNECT_STEPS) {
                InstalledPlugin back = cameFrom;
                open = null;
                openFirst(List.of(back));
                if (open == null) {
                    open = shown;
                } else {
                    await(shown, address.orElseThrow());
                }
            }
        }
    }

    /** Returns the address of a display that listens, for as long as nobody is connected to it. */
    private static Optional<URI> addressOf(Open display) {
        return display.module() instanceof OwnersDisplay listening ? listening.awaitedAddress() : Optional.empty();
    }

    private void await(Open display, URI address) {
        awaited = new Awaited(display, address, session.awaitViewer(address));
    }

    private void endWait() {
        Awaited waiting = awaited;
        awaited = null;
        if (waiting != null) {
            waiting.viewer().cancel(false);
            close(waiting.display());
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
                Open started = start(candidate);
                Optional<URI> address = addressOf(started);
                if (open != null && address.isPresent()) {
                    await(started, address.get());
                } else {
                    moveTo(started);
                }
                break;
            } catch (Throwable e) {
                reasons.add(DisplayLoaders.whyNot(candidate, e));
            }
        }
        return String.join(" ", reasons);
    }

    private Open start(InstalledPlugin plugin) throws IOException, ReflectiveOperationException {
        ArcadeModule made = session.host.displayLoaders().newModule(plugin);
        DisplayModule module = plugin.header().listens()
                ? new OwnersDisplay(session.host, plugin, (DisplayServer) made, listenAddress)
                : (DisplayModule) made;
        boolean muted = Desktop.isOverSsh() && !(kiosk && plugin.header().isWindow());
        SessionDisplayContext context = new SessionDisplayContext(() -> session, plugin.header(), kiosk, muted);
        module.init(context);
        if (!kiosk
                && module instanceof OwnersDisplay listening
                && !plugin.header().isTerminal()) {
            Desktop.browse(listening.singleUseAddress());
        }
        return new Open(plugin, module, context, new Frames());
    }

    private void moveTo(Open next) {
        Open old = open;
        if (old != null) {
            session.displayChanged(lastEvents(old.module()));
            open = null;
            close(old);
        }
        open = next;
        cameFrom = null;
        framesUnseen = 0;
        session.displays.opened(next.plugin());
        session.host.settings().problemWith(next.plugin().header()).ifPresent(session.notices);
    }

    private static List<Event> lastEvents(DisplayModule old) {
        try {
            return List.copyOf(old.pullEvents());
        } catch (Throwable e) {
            LoggerFactory.getLogger(Displays.class).error("A display failed as it was replaced", e);
            return List.of();
        }
    }

    @Override
    public void close() {
        endWait();
        Open closing = open;
        open = null;
        if (closing != null) {
            close(closing);
        }
    }

    private void close(Open closing) {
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
