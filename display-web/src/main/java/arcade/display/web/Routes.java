package arcade.display.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.server.Admission;
import arcade.api.server.ServerContext;
import arcade.api.server.ServerOptions;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;

/** Answers what lies under {@code /CODE/}, or under {@code /} on an open server: the page, and those in {@link #PATH}. */
final class Routes extends Handler.Abstract {
    private static final Pattern PATH = Pattern.compile("(?:/([^/]+))??(?:/(|socket|scores|file))?");
    private static final String HTML = "text/html; charset=utf-8";

    private final ServerContext context;
    private final ServerOptions options;
    private final ConnectionGuard guard;
    private final ServerWebSocketContainer sockets;
    private final OfferedFiles offered = new OfferedFiles();
    private final ScoresPage scores = new ScoresPage(resource("scores.html"));
    private final ByteBuffer page;
    private final ByteBuffer invitationPage;

    Routes(ServerContext context, ConnectionGuard guard, ServerWebSocketContainer sockets) throws IOException {
        this.context = context;
        this.guard = guard;
        this.sockets = sockets;
        options = context.options();
        String html = resource("index.html");
        page = UTF_8.encode(html);
        invitationPage = UTF_8.encode(html.replace("</body>", "<script>visit.invited = true</script></body>"));
    }

    private static String resource(String name) throws IOException {
        try (InputStream file = Objects.requireNonNull(Routes.class.getResourceAsStream(name))) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        response.getHeaders()
                .put(HttpHeader.CACHE_CONTROL, "no-store")
                .put("Referrer-Policy", "no-referrer")
                .put("Content-Security-Policy", "frame-ancestors 'none'")
                .put("X-Content-Type-Options", "nosniff");
        if (!isOwnHost(Request.getServerName(request))) {
            return refuse(response, callback, HttpStatus.FORBIDDEN_403, "Use the address that the cabinet shows.");
        }
        Matcher path = PATH.matcher(withoutPrefix(Request.getPathInContext(request)));
        Optional<Admission> admission =
                path.matches() ? context.check(Objects.requireNonNullElse(path.group(1), "")) : Optional.empty();
        if (admission.isEmpty()) {
            return refuse(
                    response,
                    callback,
                    HttpStatus.NOT_FOUND_404,
                    "This link is incomplete, or its code is no longer valid.");
        }
        guard.admit(request);
        String code = admission.get().code();
        String part = path.group(2);
        if (part == null || !code.equals(Objects.requireNonNullElse(path.group(1), ""))) {
            // It is relative, as a proxy may have the server under a path of its own.
            String location = (part == null ? "./" : "../") + code + "/" + Objects.requireNonNullElse(part, "");
            response.setStatus(HttpStatus.SEE_OTHER_303);
            response.getHeaders().put(HttpHeader.LOCATION, location);
            callback.succeeded();
            return true;
        }
        return switch (part) {
            case "socket" ->
                (isFromPage(request) && upgrade(code, request, response, callback))
                        || refuse(
                                response,
                                callback,
                                HttpStatus.FORBIDDEN_403,
                                "This is only for the cabinet's own page.");
            case "scores" -> sendScores(response, callback);
            case "file" -> sendFile(request, response, callback);
            default -> send(response, callback, HTML, (admission.get().invitation() ? invitationPage : page).slice());
        };
    }

    /** A proxy may pass its own path on, or take it off. */
    private String withoutPrefix(String path) {
        String prefix = options.url().map(URI::getPath).orElse("/");
        return path.startsWith(prefix) ? path.substring(prefix.length() - 1) : path;
    }

    /** Guards against DNS rebinding, which needs a name and cannot use a numeric address. */
    private boolean isOwnHost(String host) {
        return host.equalsIgnoreCase(options.hostName())
                || host.equalsIgnoreCase("localhost")
                || host.matches("[0-9.]+|\\[.*]");
    }

    private boolean isFromPage(Request request) {
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        return ("http://" + request.getHeaders().get(HttpHeader.HOST)).equalsIgnoreCase(origin)
                || options.url()
                        .filter(url -> originOf(url).equalsIgnoreCase(origin))
                        .isPresent();
    }

    private static String originOf(URI url) {
        return HttpURI.from(url.getScheme(), url.getHost(), url.getPort(), "").asString();
    }

    private boolean upgrade(String code, Request request, Response response, Callback callback) {
        return sockets.upgrade(
                (upgrade, accepted, done) -> {
                    // The stream is compressed already.
                    accepted.setExtensions(List.of());
                    return new Connection(context, offered, code, addressOf(request));
                },
                request,
                response,
                callback);
    }

    /** The proxy appends its own peer. Earlier entries come from the visitor, and may be forged. */
    private String addressOf(Request request) {
        InetAddress peer = ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        List<String> forwarded = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
        return options.proxy().equals(Optional.of(peer)) && !forwarded.isEmpty()
                ? forwarded.get(forwarded.size() - 1)
                : peer.getHostAddress();
    }

    private boolean sendScores(Response response, Callback callback) {
        var unused = context.scoreBoards().whenComplete((boards, failure) -> {
            if (failure == null) {
                send(response, callback, HTML, UTF_8.encode(scores.html(boards)));
            } else {
                refuse(response, callback, HttpStatus.SERVICE_UNAVAILABLE_503, "The scores cannot be read now.");
            }
        });
        return true;
    }

    private boolean sendFile(Request request, Response response, Callback callback) {
        Optional<Path> file = offered.find(request.getHttpURI().getQuery());
        if (file.isEmpty()) {
            return refuse(response, callback, HttpStatus.NOT_FOUND_404, "This file is no longer offered.");
        }
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, "application/octet-stream")
                .put(
                        "Content-Disposition",
                        "attachment; filename=\""
                                + URLEncoder.encode(String.valueOf(file.get().getFileName()), UTF_8) + "\"");
        Content.copy(Content.Source.from(file.get()), response, callback);
        return true;
    }

    private static boolean refuse(Response response, Callback callback, int status, String text) {
        response.setStatus(status);
        return send(response, callback, "text/plain; charset=utf-8", UTF_8.encode(text + "\n"));
    }

    private static boolean send(Response response, Callback callback, String type, ByteBuffer content) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, type);
        response.write(true, content, callback);
        return true;
    }
}
