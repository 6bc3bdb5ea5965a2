package arcade.display.web;

import java.io.IOException;
import java.io.InputStream;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.slf4j.LoggerFactory;

/** Serves the page and its WebSocket on a free port. */
final class WebServer {
    private static final int MAX_CONNECTIONS = 256;
    private static final int IDLE_MILLIS = 10_000;

    private final Server jetty;
    private final Viewers viewers;
    private final Access access;
    private final ServerWebSocketContainer sockets;
    private final ByteBuffer page;
    private final URI root;

    /** Starts listening, or throws with the reason why it cannot. */
    WebServer(String listenAddress, Viewers viewers) {
        this.viewers = viewers;
        QueuedThreadPool threads = new QueuedThreadPool(8, 2);
        threads.setName("web");
        threads.setDaemon(true);
        jetty = new Server(threads, new ScheduledExecutorScheduler("web timer", true), null);
        // Jetty finds its own parts through this loader.
        ClassLoader hostLoader = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(WebServer.class.getClassLoader());
        try (InputStream file = Objects.requireNonNull(WebServer.class.getResourceAsStream("index.html"))) {
            page = ByteBuffer.wrap(file.readAllBytes());
            String name = InetAddress.getByName(listenAddress).isAnyLocalAddress() ? lanAddress() : listenAddress;
            access = new Access(name);
            sockets = ServerWebSocketContainer.ensure(jetty);
            root = new URI("http", null, name, listen(listenAddress), "/", null, null);
        } catch (Exception e) {
            close();
            String reason = e instanceof UnknownHostException
                    ? "there is no such address"
                    : Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new IllegalStateException("it cannot listen on " + listenAddress + ": " + reason, e);
        } finally {
            Thread.currentThread().setContextClassLoader(hostLoader);
        }
    }

    private int listen(String address) throws Exception {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        ServerConnector connector = new ServerConnector(jetty, 0, 1, new HttpConnectionFactory(http));
        connector.setHost(address);
        connector.setIdleTimeout(IDLE_MILLIS);
        jetty.addConnector(connector);
        jetty.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, jetty));
        jetty.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                answer(request, response, callback);
                return true;
            }
        });
        jetty.start();
        return connector.getLocalPort();
    }

    private static String lanAddress() throws IOException {
        return NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address)
                .min(Comparator.comparing(InetAddress::isLoopbackAddress)
                        .thenComparing(InetAddress::isLinkLocalAddress)
                        .thenComparing(address -> !address.isSiteLocalAddress()))
                .orElse(InetAddress.getLoopbackAddress())
                .getHostAddress();
    }

    private void answer(Request request, Response response, Callback callback) {
        String path = Request.getPathInContext(request);
        response.getHeaders()
                .put(HttpHeader.CACHE_CONTROL, "no-store")
                .put("Referrer-Policy", "no-referrer")
                .put("Content-Security-Policy", "frame-ancestors 'none'")
                .put("X-Content-Type-Options", "nosniff");
        if (!access.isOwnHost(Request.getServerName(request))) {
            refuse(response, callback, HttpStatus.FORBIDDEN_403, "Use the address that the cabinet shows.");
        } else if (access.isPage(path)) {
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/html; charset=utf-8");
            response.write(true, page.slice(), callback);
        } else if (access.leadsToPage(path)) {
            Response.sendRedirect(request, response, callback, HttpStatus.SEE_OTHER_303, access.pagePath(), true);
        } else if (!access.isSocket(path)) {
            refuse(response, callback, HttpStatus.NOT_FOUND_404, "Use the whole address that the cabinet shows now.");
        } else if (!isFromPage(request) || !upgrade(request, response, callback)) {
            refuse(response, callback, HttpStatus.FORBIDDEN_403, "This is only for the cabinet's own page.");
        }
    }

    private static boolean isFromPage(Request request) {
        return ("http://" + request.getHeaders().get(HttpHeader.HOST))
                .equalsIgnoreCase(request.getHeaders().get(HttpHeader.ORIGIN));
    }

    private boolean upgrade(Request request, Response response, Callback callback) {
        return sockets.upgrade(
                (upgrade, accepted, done) -> {
                    // The stream is compressed already.
                    accepted.setExtensions(List.of());
                    return viewers.accept();
                },
                request,
                response,
                callback);
    }

    private static void refuse(Response response, Callback callback, int status, String text) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; charset=utf-8");
        Content.Sink.write(response, true, text + "\n", callback);
    }

    URI address() {
        return root.resolve(access.pagePath());
    }

    URI singleUseAddress() {
        return root.resolve(access.singleUsePath());
    }

    void close() {
        try {
            jetty.stop();
        } catch (Exception e) {
            LoggerFactory.getLogger(WebServer.class).warn("The web server did not stop cleanly", e);
        }
    }
}
