package arcade.bench.serve.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Action;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Group;
import arcade.api.Key;
import arcade.api.Text;
import arcade.core.base.Background;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.Scene;
import arcade.runtime.stream.StreamReader;
import arcade.runtime.stream.ViewerMessage;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Speaks to the web display as its page does, and reads the stream, but paints and plays nothing. Thread-safe. */
public final class PageClient implements WebSocket.Listener, AutoCloseable {
    private static final ScheduledExecutorService HEARTBEATS = new Background().queue("heartbeats");

    private final StreamReader reader = new StreamReader(new Mixer());
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();
    private final CompletableFuture<String> dismissal = new CompletableFuture<>();
    private final Future<?> heartbeat;
    private CompletableFuture<WebSocket> sent;
    private long pictures;
    private long bytes;

    /** Connects to a page's address as the device of a name. {@code headers} are names and values, in turn. */
    public PageClient(HttpClient http, URI page, String name, String role, String... headers) {
        WebSocket.Builder builder =
                http.newWebSocketBuilder().header("Origin", page.getScheme() + "://" + page.getAuthority());
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        String token = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString().replace("-", "");
        String greeting =
                "token=" + token + "&name=" + URLEncoder.encode(name, UTF_8) + (role.isEmpty() ? "" : "&role=" + role);
        sent = CompletableFuture.completedFuture(
                builder.buildAsync(URI.create(page.resolve("socket").toString().replaceFirst("http", "ws")), this)
                        .join());
        send(socket -> socket.sendText(greeting, true));
        send(reader.connect());
        heartbeat = HEARTBEATS.scheduleWithFixedDelay(
                () -> send(socket -> socket.sendText("", true)), 500, 500, TimeUnit.MILLISECONDS);
    }

    private synchronized void send(Function<WebSocket, CompletableFuture<WebSocket>> next) {
        sent = sent.thenCompose(next);
    }

    private void send(ViewerMessage next) {
        send(socket -> socket.sendBinary(ByteBuffer.wrap(next.encode()), true));
    }

    public PageClient hold(Key key, boolean down) {
        send(ViewerMessage.of(Event.key(key, down ? Action.PRESS : Action.RELEASE)));
        return this;
    }

    public PageClient tap(Key key) {
        return hold(key, true).hold(key, false);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The reader makes a scene for each picture that comes.
    public synchronized @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        byte[] content = new byte[part.remaining()];
        part.get(content);
        message.writeBytes(content);
        bytes += content.length;
        if (last) {
            Scene before = reader.scene();
            reader.read(message.toByteArray());
            message.reset();
            pictures += reader.scene() == before ? 0 : 1;
            reader.report().ifPresent(this::send);
        }
        from.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        dismissal.complete(reason);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable cause) {
        dismissal.complete(cause.toString());
    }

    /** Returns every text of the newest picture, one a line. */
    public synchronized String screen() {
        return texts(reader.scene().drawables()).collect(Collectors.joining("\n"));
    }

    private static Stream<String> texts(List<Drawable> drawables) {
        return drawables.stream()
                .flatMap(each -> each instanceof Group group
                        ? texts(group.children())
                        : each instanceof Text text ? Stream.of(text.text()) : Stream.empty());
    }

    /** Returns how many new pictures have come. */
    public synchronized long pictures() {
        return pictures;
    }

    public synchronized long bytes() {
        return bytes;
    }

    /** Returns why the link has closed, once it has. */
    public CompletableFuture<String> dismissal() {
        return dismissal;
    }

    /** Drops the link without a word. */
    @Override
    public void close() {
        heartbeat.cancel(false);
        send(socket -> {
            socket.abort();
            return CompletableFuture.completedFuture(socket);
        });
    }
}
