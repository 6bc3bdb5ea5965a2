package arcade.display.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import arcade.api.Action;
import arcade.api.DisplayContext;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.ViewerStream;
import arcade.runtime.stream.StreamSender;
import arcade.runtime.stream.ViewerMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebDisplayTest {
    private final WebDisplay display = new WebDisplay();
    private final Context context = new Context();
    private URI address;

    private static final class Context implements DisplayContext {
        String listen = DisplayContext.super.listenAddress();
        URI browsed;

        @Override
        public void readSound(short[] samples) {}

        @Override
        public boolean isMuted() {
            return true;
        }

        @Override
        public String option(String id) {
            throw new IllegalArgumentException(id);
        }

        @Override
        public void remember(String key, String value) {}

        @Override
        public Optional<String> recall(String key) {
            return Optional.empty();
        }

        @Override
        public Path cacheFolder() {
            throw new UnsupportedOperationException();
        }

        @Override
        public ViewerStream openStream() {
            return new StreamSender(System::nanoTime);
        }

        @Override
        public String listenAddress() {
            return listen;
        }

        @Override
        public void browse(URI opened) {
            browsed = opened;
        }
    }

    @BeforeEach
    void open() {
        display.init(context);
        address = display.awaitedAddress().orElseThrow();
    }

    @AfterEach
    void close() {
        display.close();
    }

    private String get(String path, String host) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), address.getPort())) {
            socket.getOutputStream()
                    .write("GET %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n\r\n"
                            .formatted(path, host)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private CompletableFuture<WebSocket> connect(String path, String origin, CompletableFuture<Integer> closed) {
        return HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://" + address.getAuthority() + path), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
                        closed.complete(code);
                        return null;
                    }
                });
    }

    @Test
    void thePageIsOnLoopbackAndNeedsItsCodeAndAHostOfThisMachine() throws IOException {
        String own = address.getAuthority();
        assertThat(address.getHost()).isEqualTo("127.0.0.1");
        assertThat(get(address.getPath(), own)).contains("200 OK", "frame-ancestors 'none'", "no-referrer", "<canvas");
        assertThat(get(address.getPath(), "rebound.example:" + address.getPort()))
                .contains("403")
                .doesNotContain("<canvas");
        for (String path : List.of("/", "/index.html", "/<b>", address.getPath().substring(0, 22) + "/")) {
            assertThat(get(path, own)).startsWith("HTTP/1.1 40").doesNotContain(address.getPath(), "<b>");
        }
    }

    @Test
    void theAddressOnTheBrowsersCommandLineWorksOnce() throws IOException {
        assertThat(context.browsed.toString()).doesNotContain(address.getPath().replace("/", ""));
        assertThat(get(context.browsed.getPath(), address.getAuthority())).contains("303", address.getPath());
        assertThat(get(context.browsed.getPath(), address.getAuthority())).contains("404");
    }

    @Test
    void onlyThePageItselfMayConnectAndNonsenseOnlyEndsItsOwnLink() {
        String own = "http://" + address.getAuthority();
        String path = address.getPath() + "socket";
        for (List<String> wrong : List.of(List.of(path, "http://other.example"), List.of("/socket", own))) {
            assertThatThrownBy(connect(wrong.get(0), wrong.get(1), new CompletableFuture<>())::join)
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
        Event key = Event.key(Key.A, Action.PRESS);
        CompletableFuture<Integer> closed = new CompletableFuture<>();
        WebSocket page = connect(path, own, closed).join();
        page.sendBinary(ByteBuffer.wrap(ViewerMessage.of(key).encode()), true).join();
        await().until(() -> display.awaitedAddress().isEmpty());

        Map.of(3, 1007, ViewerStream.MAX_INPUT_BYTES + 1, 1009).forEach((bytes, code) -> {
            CompletableFuture<Integer> refused = new CompletableFuture<>();
            connect(path, own, refused)
                    .join()
                    .sendBinary(ByteBuffer.allocate(bytes), true)
                    .join();
            assertThat(refused).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(code);
        });
        assertThat(closed).isNotDone();
        assertThat(display.pullEvents()).containsExactly(key);

        page.abort();
        await().until(() -> display.awaitedAddress().isPresent());
        assertThat(display.pullEvents()).containsExactly(Event.focus(false));
    }

    @Test
    void aPageThatFallsSilentPausesTheGameLongBeforeItsLinkIsClosed() {
        WebSocket page = connect(
                        address.getPath() + "socket", "http://" + address.getAuthority(), new CompletableFuture<>())
                .join();
        for (int shown : new int[] {0, 1}) {
            page.sendBinary(ByteBuffer.wrap(new ViewerMessage(shown, List.of(), List.of(), List.of()).encode()), true)
                    .join();
        }
        await().until(display::pullEvents, List.of(Event.focus(false))::equals);
        assertThat(display.awaitedAddress()).isEmpty();
    }

    @Test
    void anAddressThatIsNoneIsRefusedByName() {
        context.listen = "[nonsense]";
        assertThatThrownBy(() -> new WebDisplay().init(context))
                .hasMessage("it cannot listen on [nonsense]: there is no such address");
    }
}
