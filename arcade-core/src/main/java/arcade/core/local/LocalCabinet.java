package arcade.core.local;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Printable;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.serve.LocalInvitations;
import arcade.core.session.Output;
import arcade.core.session.Permissions;
import arcade.core.session.Session;
import arcade.runtime.render.Rasteriser;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A session on this machine's displays, from its first frame until everything is saved. */
public final class LocalCabinet {
    /** How long a signal waits for the display to be restored and the run to be saved. */
    private static final int SHUTDOWN_SECONDS = 8;

    private final Host host;
    private final Session session;
    private final Displays displays;
    private final LocalInvitations invitations;
    private final FrameLoop loop;
    private final Background background = new Background();
    private final List<String> late = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private CompletableFuture<Boolean> standby = CompletableFuture.completedFuture(true);

    private LocalCabinet(Host host, Session.Options options, InstalledPlugin first, Optional<String> listenAddress) {
        this.host = host;
        session = new Session(host, options, first);
        invitations = new LocalInvitations(host, listenAddress);
        session.setInvitations(invitations);
        displays = new Displays(
                session,
                !options.permissions().has(Permissions.Permission.OWN_SESSION),
                listenAddress,
                background,
                this::abort);
        loop = new FrameLoop(host.clock(), session, displays);
    }

    /**
     * Runs on the calling thread, which must be the main one, and closes the host at the end.
     *
     * @param display the only display to try, if one was named
     * @param opening opens the first page
     */
    public static void run(
            Host host, @Nullable InstalledPlugin display, Session.Options options, Consumer<Session> opening) {
        run(host, display, Optional.empty(), options, opening);
    }

    /** Does the same, with the address on which displays listen, if that is not loopback or, for an invitation, every address. */
    public static void run(
            Host host,
            @Nullable InstalledPlugin display,
            Optional<String> listenAddress,
            Session.Options options,
            Consumer<Session> opening) {
        List<InstalledPlugin> candidates = display != null
                ? List.of(display)
                : Displays.preferred(
                        host.catalog()
                                .await(all -> !Displays.preferred(all, Optional.empty())
                                        .isEmpty()),
                        host.settings().current().display());
        if (candidates.isEmpty()) {
            boolean none = host.catalog().listing().untrusted().isEmpty();
            throw new Failure("no display is " + (none ? "installed" : "trusted")
                    + "; `arcade list` shows what is in the plugin folders");
        }
        new LocalCabinet(host, options, candidates.get(0), listenAddress).run(candidates, opening);
    }

    private void run(List<InstalledPlugin> candidates, Consumer<Session> opening) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopOnSignal));
        // The first picture is made while the display opens. Painting it loads and compiles what a window will need.
        CompletableFuture<Output> first = background.call("opening", () -> {
            opening.accept(session);
            Output output = session.draw();
            if (candidates.get(0).header().isWindow()) {
                Rasteriser.draw(output.scene());
            }
            return output;
        });
        try (displays) {
            displays.open(candidates);
            first.join();
            loop.run(this::startBackgroundWork);
        } finally {
            loop.stop();
            first.exceptionally(failure -> session.draw()).join();
            save();
            background.close();
            finished.complete(true);
        }
        standby.join();
    }

    private void startBackgroundWork() {
        var unused = host.startMaintenance();
        standby = background.call("standby", () -> {
            // This suspends the run even if the main thread is stuck in a display.
            try {
                loop.standBy();
                return true;
            } finally {
                leave();
            }
        });
    }

    /** Notices from here on, such as that a score could not be saved, are too late for the screen. */
    private void leave() {
        session.notices.redirect(late::add);
        host.startNotifying(late::add);
        session.close();
    }

    private void save() {
        leave();
        invitations.close();
        host.close();
        late.stream().distinct().forEach(notice -> System.err.println("arcade: " + Printable.line(notice)));
    }

    /** Saves everything and ends the process, without the main thread. */
    private void abort(String reason) {
        try {
            loop.stop();
            save();
            System.err.println("arcade: " + Printable.line(reason) + ". A run in progress has been suspended.");
        } finally {
            // The display's own shutdown hook might hang too.
            Runtime.getRuntime().halt(1);
        }
    }

    private void stopOnSignal() {
        displays.ignoreFailures();
        loop.stop();
        var unused = Background.await(finished, TimeUnit.SECONDS.toNanos(SHUTDOWN_SECONDS));
    }
}
