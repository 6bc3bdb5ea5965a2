package arcade.display.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.ViewerStream;
import arcade.api.server.Admission;
import arcade.api.server.Dismissal;
import arcade.api.server.ScoreBoard;
import arcade.api.server.ServerContext;
import arcade.api.server.ServerOptions;
import arcade.api.server.Visitor;
import arcade.api.server.VisitorDisplay;
import arcade.runtime.stream.StreamSender;
import arcade.runtime.stream.ViewerMessage;
import arcade.testing.StandInContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebServerTest implements ServerContext {
    private static final String CODE = "0123456789abcdef";
    private static final String SINGLE_USE = "fedcba9876543210";
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final int LIMIT = 4096;
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private record Admitted(Visitor visitor, VisitorDisplay display) {}

    private final BlockingQueue<Admitted> admitted = new LinkedBlockingQueue<>();
    private final AtomicInteger connections = new AtomicInteger();
    private final WebServer server = new WebServer();
    private final int port;
    private Optional<URI> url = Optional.empty();
    private Optional<InetAddress> proxy = Optional.empty();
    private Duration loginTime = Duration.ofMinutes(1);
    private volatile boolean full;

    WebServerTest() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, LOOPBACK)) {
            port = free.getLocalPort();
        }
    }

    @Override
    public ServerOptions options() {
        return new ServerOptions(
                new InetSocketAddress(LOOPBACK, port),
                url.map(URI::getHost).orElse("127.0.0.1"),
                url,
                proxy,
                loginTime,
                LIMIT,
                Path.of(""));
    }

    @Override
    public Optional<Runnable> countConnection(InetAddress from) {
        if (full) {
            return Optional.empty();
        }
        connections.incrementAndGet();
        return Optional.of(connections::decrementAndGet);
    }

    @Override
    public Optional<Admission> check(String code) {
        return List.of(CODE, SINGLE_USE).contains(code) ? Optional.of(new Admission(CODE, false)) : Optional.empty();
    }

    @Override
    public void admit(Visitor visitor, VisitorDisplay display) {
        display.init(new StandInContext(new WebPlugin().getHeader(), Path.of("")) {
            @Override
            public ViewerStream openStream() {
                return new StreamSender(System::nanoTime);
            }
        });
        admitted.add(new Admitted(visitor, display));
    }

    @Override
    public CompletableFuture<List<ScoreBoard>> scoreBoards() {
        return CompletableFuture.completedFuture(List.of(
                new ScoreBoard("<u>", "{{tables}}", List.of(new ScoreBoard.Row("<img src=x>", "1,200", true)))));
    }

    @AfterEach
    void close() {
        server.close();
    }

    private String own() {
        return "127.0.0.1:" + port;
    }

    private String get(String path, String host) throws IOException {
        try (Socket socket = new Socket(LOOPBACK, port)) {
            socket.getOutputStream()
                    .write("GET %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n\r\n"
                            .formatted(path, host)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private final class Page implements WebSocket.Listener {
        final CompletableFuture<Integer> closed = new CompletableFuture<>();
        final BlockingQueue<String> texts = new LinkedBlockingQueue<>();
        final WebSocket socket;

        Page() {
            this("/" + CODE + "/socket", "http://" + own());
        }

        Page(String path, String origin) {
            socket = CLIENT.newWebSocketBuilder()
                    .header("Origin", origin)
                    .header("X-Forwarded-For", "192.0.2.66, 192.0.2.7")
                    .buildAsync(URI.create("ws://" + own() + path), this)
                    .join();
        }

        Admitted greet(String text) throws InterruptedException {
            socket.sendText(text, true).join();
            return admitted.poll(1, TimeUnit.MINUTES);
        }

        Page send(byte[] message) {
            socket.sendBinary(ByteBuffer.wrap(message), true).join();
            return this;
        }

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
            texts.add(text.toString());
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            closed.complete(code);
            return null;
        }

        void assertClosedWith(int code) {
            assertThat(closed).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(code);
        }
    }

    @Test
    void thePageNeedsItsCodeAndAHostOfThisMachine() throws IOException {
        server.start(this);
        assertThat(server.address(CODE)).hasToString("http://" + own() + "/" + CODE + "/");
        assertThat(get("/" + CODE + "/", own())).contains("200 OK", "frame-ancestors 'none'", "no-referrer", "<canvas");
        assertThat(get("/" + CODE + "/", "rebound.example:" + port))
                .contains("403")
                .doesNotContain("<canvas");
        for (String path : List.of(
                "/",
                "/index.html",
                "/scores",
                "/<b>",
                "/" + CODE.substring(1) + "/",
                "/" + CODE + "/../../x",
                "/" + CODE + "/file?../x")) {
            assertThat(get(path, own())).startsWith("HTTP/1.1 40").doesNotContain(CODE, "<b>");
        }
        assertThat(get("/" + SINGLE_USE + "/", own())).contains("303", "Location: ../" + CODE + "/");
    }

    @Test
    void onlyThePageItselfMayConnect() throws IOException {
        server.start(this);
        for (String origin : List.of("http://other.example", "null", "https://" + own())) {
            assertThatThrownBy(() -> new Page("/" + CODE + "/socket", origin))
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
        assertThatThrownBy(() -> new Page("/socket", "http://" + own()))
                .hasCauseInstanceOf(WebSocketHandshakeException.class);
        assertThat(admitted).isEmpty();
    }

    @Test
    void nonsenseOrAnOversizedMessageOnlyEndsItsOwnLink() throws Exception {
        server.start(this);
        Page honest = new Page();
        VisitorDisplay display = honest.greet("").display();

        new Page().send(new byte[3]).assertClosedWith(1007);
        Page oversized = new Page();
        oversized.greet("");
        oversized.send(new byte[LIMIT + 1]).assertClosedWith(1009);
        Page garbled = new Page();
        VisitorDisplay ofGarbled = garbled.greet("").display();
        garbled.send(new byte[3]);
        await().until(() -> ofGarbled.pullEvents().isEmpty() && garbled.closed.isDone());
        garbled.assertClosedWith(1007);

        Event key = Event.key(Key.A, Action.PRESS);
        honest.send(ViewerMessage.of(key).encode());
        await().until(display::pullEvents, List.of(key)::equals);
        honest.socket.abort();
        await().until(() -> !display.isConnected() && connections.get() == 0);
    }

    @Test
    void anyGreetingIsEitherAVisitorOrRefused() {
        String valid = "token=" + "0f".repeat(16) + "&name=Zo%C3%A9+B&role=PAD";
        assertThat(Greeting.parse(valid, CODE, "a"))
                .isEqualTo(new Visitor(CODE, "a", "0f".repeat(16), "Zoé B", Optional.of(Visitor.Role.PAD)));
        Random random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            StringBuilder damaged = new StringBuilder(valid);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(damaged.length());
                damaged.replace(
                        at, at + random.nextInt(3), String.valueOf("%&=+0gF\0é\ud800".charAt(random.nextInt(10))));
            }
            try {
                assertThat(Greeting.parse(damaged.toString(), CODE, "a").identity())
                        .matches("([0-9a-f]{32})?");
            } catch (IllegalArgumentException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(2000, 4900);
    }

    @Test
    void aForwardedAddressIsBelievedOnlyFromTheProxy() throws Exception {
        server.start(this);
        assertThat(new Page().greet("").visitor().address()).isEqualTo("127.0.0.1");
        server.close();

        proxy = Optional.of(LOOPBACK);
        url = Optional.of(URI.create("https://games.example/arcade/"));
        server.start(this);
        assertThat(server.address(CODE)).hasToString("https://games.example/arcade/" + CODE + "/");
        for (String prefix : List.of("/arcade/", "/")) {
            assertThat(new Page(prefix + CODE + "/socket", "https://games.example")
                            .greet("")
                            .visitor()
                            .address())
                    .isEqualTo("192.0.2.7");
        }
    }

    @Test
    void aConnectionThatShowsNoCodeInTimeOrIsOneTooManyIsClosed() throws IOException {
        loginTime = Duration.ofMillis(100);
        server.start(this);
        for (boolean tooMany : List.of(false, true)) {
            full = tooMany;
            try (Socket silent = new Socket(LOOPBACK, port)) {
                // Jetty itself would close it after ten idle seconds.
                silent.setSoTimeout(8000);
                assertThat(silent.getInputStream().read()).isEqualTo(-1);
            }
        }
        await().until(() -> connections.get() == 0);
    }

    @Test
    void namesInTheTablesStayText() throws IOException {
        server.start(this);
        assertThat(get("/" + CODE + "/scores", own()))
                .contains("&lt;u&gt;", "&lt;img src=x&gt;", "1,200", "✓")
                .doesNotContain("<u>", "<img");
    }

    @Test
    void aFileIsOfferedUnderAKeyUntilItsVisitorLeaves(@TempDir Path folder) throws Exception {
        server.start(this);
        Page page = new Page();
        VisitorDisplay display = page.greet("").display();
        display.offerFile(Files.writeString(folder.resolve("a b.replay"), "content"));
        String path = "/" + CODE + "/file?" + page.texts.poll(1, TimeUnit.MINUTES);
        assertThat(get(path, own())).contains("200 OK", "attachment", "content");
        display.dismiss(Dismissal.IDLE);
        display.close();
        page.assertClosedWith(4000);
        assertThat(get(path, own())).contains("404");
    }
}
