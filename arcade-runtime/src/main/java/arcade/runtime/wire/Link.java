package arcade.runtime.wire;

import arcade.runtime.assets.Asset;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Messages over a socket, each behind its length in four bytes. On a blocking socket every call completes; on a
 * non-blocking one, each does what it can at once.
 */
public final class Link {
    private static final int MAX_MESSAGE = (int) Asset.MAX_TOTAL_BYTES + (1 << 20);

    /** The JDK copies each transfer through a native buffer that it then keeps, so transfers stay small. */
    private static final int MAX_TRANSFER = 1 << 17;

    private final SocketChannel socket;
    private final Deque<ByteBuffer> unsent = new ArrayDeque<>();
    private final ByteBuffer arrived = ByteBuffer.allocateDirect(MAX_TRANSFER).flip();
    private @Nullable ByteBuffer partial;
    private long received;

    public Link(SocketChannel socket) {
        this.socket = socket;
    }

    /** Queues a message for {@link #flush}. */
    public void add(Out message) {
        ByteBuffer body = message.buffer();
        int first = Math.min(body.remaining(), MAX_TRANSFER);
        unsent.add(ByteBuffer.allocate(4 + first)
                .putInt(body.remaining())
                .put(body.slice(0, first))
                .flip());
        for (int at = first; at < body.limit(); at += MAX_TRANSFER) {
            unsent.add(body.slice(at, Math.min(MAX_TRANSFER, body.limit() - at)));
        }
    }

    /** Sends what is queued, and says whether all of it went. */
    public boolean flush() throws IOException {
        for (ByteBuffer next = unsent.peek(); next != null; next = unsent.peek()) {
            if (socket.write(next) == 0) {
                return false;
            }
            if (!next.hasRemaining()) {
                unsent.remove();
            }
        }
        return true;
    }

    /**
     * Returns the next message, or null if it is not all there yet.
     *
     * @throws EOFException if the other end has closed
     */
    public @Nullable ByteBuffer receive() throws IOException {
        while (true) {
            if (partial == null && arrived.remaining() >= 4) {
                int length = arrived.getInt();
                if (length < 0 || length > MAX_MESSAGE) {
                    throw new MalformedData("a message claims to have " + length + " bytes");
                }
                partial = ByteBuffer.allocate(length);
            }
            ByteBuffer message = partial;
            if (message != null) {
                int length = Math.min(message.remaining(), arrived.remaining());
                message.put(arrived.slice(arrived.position(), length));
                arrived.position(arrived.position() + length);
                if (!message.hasRemaining()) {
                    partial = null;
                    return message.flip();
                }
            }
            int read = socket.read(arrived.compact());
            arrived.flip();
            if (read < 0) {
                throw new EOFException();
            }
            if (read == 0) {
                return null;
            }
            received += read;
        }
    }

    /** Returns how many bytes have arrived so far. */
    public long received() {
        return received;
    }
}
