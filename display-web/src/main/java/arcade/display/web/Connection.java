package arcade.display.web;

import arcade.api.DisplayContext;
import arcade.api.ViewerStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One page's WebSocket, which carries a stream both ways. It is public because Jetty looks its methods up. */
public final class Connection implements Session.Listener.AutoDemanding {
    /** How long a link may carry nothing before it is closed. */
    private static final Duration SILENCE = Duration.ofSeconds(10);

    private final DisplayContext context;
    private final Viewers viewers;
    private volatile @Nullable Session socket;
    private volatile @Nullable ViewerStream stream;
    private boolean heard;

    Connection(DisplayContext context, Viewers viewers) {
        this.context = context;
        this.viewers = viewers;
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        opened.setIdleTimeout(SILENCE);
        opened.setMaxBinaryMessageSize(ViewerStream.MAX_INPUT_BYTES);
        opened.setMaxTextMessageSize(1);
        socket = opened;
        ViewerStream messages = context.openStream();
        stream = messages;
        Thread sender = new Thread(() -> send(messages, opened), "web sender");
        sender.setDaemon(true);
        sender.start();
    }

    private void send(ViewerStream messages, Session to) {
        try {
            for (Optional<byte[]> next = messages.take(); next.isPresent(); next = messages.take()) {
                Callback.Completable sent = new Callback.Completable();
                to.sendBinary(ByteBuffer.wrap(next.get()), sent);
                sent.get();
            }
        } catch (InterruptedException | ExecutionException linkLost) {
            to.disconnect();
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Connection.class).error("A frame could not be sent", e);
            close(StatusCode.SERVER_ERROR);
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
        byte[] message = new byte[payload.remaining()];
        payload.get(message);
        try {
            viewers.heard(this, !heard, Objects.requireNonNull(stream).receive(message));
            heard = true;
        } catch (IllegalArgumentException nonsense) {
            close(StatusCode.BAD_PAYLOAD);
        }
        callback.succeed();
    }

    /** The answer tells the page that the link holds while the picture is still. */
    @Override
    public void onWebSocketText(String heartbeat) {
        viewers.heardHeartbeat(this);
        Objects.requireNonNull(socket).sendText("", Callback.NOOP);
    }

    void close(int code) {
        Objects.requireNonNull(socket).close(code, "", Callback.NOOP);
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        LoggerFactory.getLogger(Connection.class).debug("A page's link failed", cause);
    }

    @Override
    public void onWebSocketClose(int code, String reason, Callback callback) {
        viewers.lost(this);
        ViewerStream messages = stream;
        if (messages != null) {
            messages.close();
        }
        callback.succeed();
    }
}
