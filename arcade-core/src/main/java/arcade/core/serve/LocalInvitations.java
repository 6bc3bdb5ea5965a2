package arcade.core.serve;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.host.Host;
import arcade.core.host.Room;
import arcade.core.process.InstalledPlugin;
import arcade.core.session.Invitations;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The invitation of the person at this machine. Displays listen only while it is open. */
public final class LocalInvitations implements Invitations, AutoCloseable {
    private final Host host;
    private final String address;
    private final Background background = new Background();
    private final ExecutorService thread = background.queue("invitation");

    /** Used on that thread alone. */
    private @Nullable Server server;

    private boolean used;

    public LocalInvitations(Host host, Optional<String> address) {
        this.host = host;
        this.address = address.orElse(Endpoint.EVERY_ADDRESS);
    }

    @Override
    public boolean opensNetwork() {
        return true;
    }

    @Override
    public synchronized CompletableFuture<List<URI>> open(Room room) {
        used = true;
        return CompletableFuture.supplyAsync(() -> start().open(room).join(), thread);
    }

    /** It is enough that one display listens. Each has its usual port if that is free, as browsers keep a name by the port. */
    private Server start() {
        Server started = new Server(host, Optional::empty);
        server = started;
        List<String> reasons = new ArrayList<>();
        List<InstalledPlugin> displays = Server.displays(host);
        for (InstalledPlugin display : displays) {
            try {
                started.listen(display, Endpoint.at(address));
            } catch (Failure perhapsTaken) {
                try {
                    started.listen(display, Endpoint.at(address).withAnyPort(display.id()));
                } catch (Failure e) {
                    LoggerFactory.getLogger(LocalInvitations.class).warn("{}", e.getMessage());
                    reasons.add(Failure.explain(e));
                }
            }
        }
        if (reasons.size() == displays.size()) {
            throw new Failure(reasons.get(0));
        }
        return started;
    }

    @Override
    public synchronized void close(Room room) {
        if (!thread.isShutdown()) {
            thread.execute(this::stop);
        }
    }

    private void stop() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    /** Waits until the guests have been told and nothing listens. */
    @Override
    public synchronized void close() {
        if (used && !thread.isShutdown()) {
            CompletableFuture.runAsync(this::stop, thread).join();
        }
        background.close();
    }
}
