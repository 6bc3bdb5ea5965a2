package arcade.display.web;

import arcade.api.server.DisplayServer;
import arcade.api.server.ServerContext;
import arcade.api.server.ServerOptions;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Jetty, listening on one port. */
final class WebServer implements DisplayServer {
    private static final Duration IDLE_TIME = Duration.ofSeconds(10);
    private static final Duration CLOSING_TIME = Duration.ofMillis(500);
    private static final int BACKLOG = 256;

    private @Nullable Server jetty;
    private @Nullable ServerWebSocketContainer sockets;
    private URI root = URI.create("");

    @Override
    public int usualPort() {
        return 8640;
    }

    @Override
    public void start(ServerContext context) throws IOException {
        ServerOptions options = context.options();
        QueuedThreadPool threads = new QueuedThreadPool(8, 2);
        threads.setName("web");
        threads.setDaemon(true);
        Server server = new Server(threads, new ScheduledExecutorScheduler("web timer", true), null);
        jetty = server;

        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        ServerConnector connector = new ServerConnector(server, 0, 1, new HttpConnectionFactory(http));
        connector.setHost(options.socket().getAddress().getHostAddress());
        connector.setPort(options.socket().getPort());
        connector.setAcceptQueueSize(BACKLOG);
        connector.setIdleTimeout(IDLE_TIME.toMillis());
        ConnectionGuard guard = new ConnectionGuard(context, server.getScheduler());
        connector.addEventListener(guard);
        server.addConnector(connector);

        sockets = ServerWebSocketContainer.ensure(server);
        sockets.setIdleTimeout(IDLE_TIME);
        sockets.setMaxBinaryMessageSize(options.maxMessageBytes());
        sockets.setMaxTextMessageSize(options.maxMessageBytes());
        server.setHandler(new Routes(context, guard, sockets));
        try {
            server.start();
            root = options.url()
                    .orElse(new URI("http", null, options.hostName(), connector.getLocalPort(), "/", null, null));
        } catch (Exception e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getMessage(), e);
        }
    }

    @Override
    public URI address(String code) {
        return code.isEmpty() ? root : root.resolve(code + "/");
    }

    @Override
    public void close() {
        try {
            if (jetty != null) {
                awaitSockets();
                jetty.stop();
            }
        } catch (Exception e) {
            LoggerFactory.getLogger(WebServer.class).warn("The web server did not stop cleanly", e);
        }
    }

    /** A connection that is cut with input unread is reset, and its page might not learn why it was dismissed. */
    private void awaitSockets() {
        long deadline = System.nanoTime() + CLOSING_TIME.toNanos();
        while (sockets != null && !sockets.getOpenSessions().isEmpty() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(5_000_000);
        }
    }
}
