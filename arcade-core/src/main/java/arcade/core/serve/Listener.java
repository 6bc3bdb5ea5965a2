package arcade.core.serve;

import arcade.api.server.Admission;
import arcade.api.server.DisplayServer;
import arcade.api.server.ScoreBoard;
import arcade.api.server.ServerContext;
import arcade.api.server.ServerOptions;
import arcade.api.server.Visitor;
import arcade.api.server.VisitorDisplay;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.settings.Setting;
import arcade.core.settings.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One display that is listening. */
final class Listener implements ServerContext, AutoCloseable {
    /** A browser has other connections besides its socket, and one visitor too many must still be told so. */
    private static final int CONNECTIONS_PER_VISITOR = 3;

    /** Checks codes and admits visitors. Any thread may call it. */
    public interface Reception {
        Optional<Admission> check(String code);

        void admit(InstalledPlugin display, Visitor visitor, VisitorDisplay module);
    }

    final InstalledPlugin display;

    private final DisplayServer server;
    private final Reception reception;
    private final ServerOptions options;
    private final Quota connections;
    private final ScoreBoards scoreBoards;

    /** Starts listening, or throws a {@link Failure} whose message follows the display's name. */
    Listener(Host host, InstalledPlugin display, DisplayServer server, Endpoint endpoint, Reception reception) {
        this.display = display;
        this.server = server;
        this.reception = reception;
        Settings settings = host.settings().current();
        connections = new Quota(settings, CONNECTIONS_PER_VISITOR);
        scoreBoards = new ScoreBoards(host);
        int port = endpoint.ports().getOrDefault(display.id(), server.usualPort());
        // A library may look for its own parts in the thread's loader.
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(server.getClass().getClassLoader());
        try {
            options = new ServerOptions(
                    new InetSocketAddress(InetAddress.getByName(endpoint.address()), port),
                    endpoint.hostName(),
                    endpoint.url(),
                    endpoint.proxy(),
                    Duration.ofSeconds(settings.number(Setting.LOGIN_SECONDS)),
                    settings.number(Setting.MESSAGE_BYTES),
                    Disk.writableOrScratch(host.home().server().resolve(display.id())));
            server.start(this);
        } catch (IOException e) {
            server.close();
            String reason = e instanceof UnknownHostException ? "there is no such address" : Disk.why(e);
            throw new Failure(
                    "it cannot listen on " + endpoint.address() + (port == 0 ? "" : ", port " + port) + ": " + reason,
                    e);
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }

    URI address(String code) {
        return server.address(code);
    }

    @Override
    public ServerOptions options() {
        return options;
    }

    @Override
    public Optional<Runnable> countConnection(InetAddress from) {
        String address = options.proxy().equals(Optional.of(from)) ? "" : from.getHostAddress();
        return connections.add(address) ? Optional.of(() -> connections.remove(address)) : Optional.empty();
    }

    @Override
    public Optional<Admission> check(String code) {
        return reception.check(code);
    }

    @Override
    public void admit(Visitor visitor, VisitorDisplay module) {
        reception.admit(display, visitor, module);
    }

    @Override
    public CompletableFuture<List<ScoreBoard>> scoreBoards() {
        return scoreBoards.get();
    }

    @Override
    public void close() {
        server.close();
    }
}
