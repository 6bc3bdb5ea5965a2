package arcade.display.web;

import arcade.api.DisplayContext;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.ViewerStream;
import arcade.api.server.Dismissal;
import arcade.api.server.ServerContext;
import arcade.api.server.Visitor;
import arcade.api.server.VisitorDisplay;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One page's WebSocket, as a display. The page sends a {@link Greeting} as text, and then its stream's messages and an empty
 * text twice a second. It gets its stream's messages, an empty text for each of its own, and the key of each download. The
 * class is public because Jetty looks its methods up.
 */
public final class Connection implements Session.Listener, VisitorDisplay {
    /** The close code whose reason is a {@link Dismissal}'s name and message. */
    private static final int DISMISSED = 4000;

    /** No more is read from a page in one frame, so a flood waits in the sender's own buffers. */
    private static final int MESSAGES_A_FRAME = 32;

    private final ServerContext server;
    private final OfferedFiles offered;
    private final String code;
    private final String address;
    private final Queue<byte[]> arrived = new ConcurrentLinkedQueue<>();
    private final AtomicInteger readInFrame = new AtomicInteger();
    private final AtomicBoolean heartbeatDue = new AtomicBoolean();
    private volatile @Nullable Session socket;
    private volatile boolean greeted;
    private volatile boolean sending;
    private volatile long lastHeard;
    private @Nullable ViewerStream stream;
    private long messages;
    private String download = "";

    Connection(ServerContext server, OfferedFiles offered, String code, String address) {
        this.server = server;
        this.offered = offered;
        this.code = code;
        this.address = address;
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        socket = opened;
        opened.demand();
    }

    @Override
    public void onWebSocketText(String text) {
        if (greeted) {
            heartbeatDue.set(true);
        } else {
            try {
                Visitor visitor = Greeting.parse(text, code, address);
                greeted = true;
                server.admit(visitor, this);
            } catch (IllegalArgumentException malformed) {
                close(StatusCode.BAD_PAYLOAD, "");
            }
        }
        demandNext();
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
        byte[] message = new byte[payload.remaining()];
        payload.get(message);
        arrived.add(message);
        callback.succeed();
        demandNext();
    }

    @Override
    public void onWebSocketPing(ByteBuffer payload) {
        if (!sending) {
            socket().sendPong(payload, Callback.NOOP);
        }
        demandNext();
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        demandNext();
    }

    private void demandNext() {
        lastHeard = System.nanoTime();
        if (!greeted) {
            close(StatusCode.BAD_PAYLOAD, "");
        } else if (readInFrame.incrementAndGet() < MESSAGES_A_FRAME) {
            socket().demand();
        }
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        LoggerFactory.getLogger(Connection.class).debug("A page's link failed", cause);
    }

    @Override
    public void init(DisplayContext context) {
        stream = context.openStream();
    }

    @Override
    public List<Event> pullEvents() {
        List<Event> events = new ArrayList<>();
        try {
            for (byte[] message = arrived.poll(); message != null; message = arrived.poll()) {
                events.addAll(Objects.requireNonNull(stream).receive(message));
                messages++;
            }
        } catch (IllegalArgumentException malformed) {
            close(StatusCode.BAD_PAYLOAD, "");
        }
        if (readInFrame.getAndSet(0) >= MESSAGES_A_FRAME && isConnected()) {
            socket().demand();
        }
        return events;
    }

    /** The session has already put the frame into the stream, so this only sends what is due. */
    @Override
    public void present(Frame frame) {
        if (sending) {
            return;
        }
        if (heartbeatDue.getAndSet(false)) {
            socket().sendText("", Callback.NOOP);
        }
        Objects.requireNonNull(stream).poll().ifPresent(message -> {
            sending = true;
            socket().sendBinary(
                            ByteBuffer.wrap(message),
                            Callback.from(() -> sending = false, lost -> socket().disconnect()));
        });
    }

    @Override
    public boolean isConnected() {
        return socket().isOpen();
    }

    /** A page may send nothing while it loads, so silence counts only after its second message, which reports its first picture. */
    @Override
    public Duration silence() {
        return messages < 2 ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastHeard);
    }

    @Override
    public boolean takesFiles() {
        return true;
    }

    @Override
    public void offerFile(Path file) {
        offered.remove(download);
        download = offered.add(file);
        socket().sendText(download, Callback.NOOP);
    }

    @Override
    public void dismiss(Dismissal reason) {
        close(DISMISSED, reason + " " + reason.message());
    }

    private void close(int status, String reason) {
        socket().close(status, reason, Callback.NOOP);
    }

    @Override
    public void close() {
        offered.remove(download);
        if (stream != null) {
            stream.close();
        }
    }

    private Session socket() {
        return Objects.requireNonNull(socket);
    }
}
