package arcade.core.process;

import arcade.core.base.Disk;
import arcade.core.base.Scratch;
import arcade.runtime.wire.Link;
import arcade.runtime.wire.Request;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The host's end of a game's socket. It never blocks, except in {@link #await}. The game connects twice: first for the
 * messages, and then for its lifeline, on which a byte asks where it is stuck.
 */
final class Connection implements AutoCloseable {
    private final Path folder = Scratch.socketFolder();
    private final Selector selector;
    private final ServerSocketChannel listener;

    private @Nullable SelectionKey messages;
    private @Nullable Link link;
    private @Nullable SocketChannel lifeline;

    /** Listens in a folder of its own, which only this user can enter. */
    Connection() throws IOException {
        selector = Selector.open();
        try {
            listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        } catch (IOException e) {
            selector.close();
            throw e;
        }

        try {
            Disk.newFolder(folder);
            listener.bind(UnixDomainSocketAddress.of(address()))
                    .configureBlocking(false)
                    .register(selector, SelectionKey.OP_ACCEPT);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    Path address() {
        return folder.resolve("s");
    }

    boolean isMade() {
        return link != null;
    }

    /** Returns how many bytes have arrived so far. */
    long received() {
        return link == null ? 0 : link.received();
    }

    /**
     * Takes the requests once the game has connected, sends what it can, and returns the next message if that is all there.
     *
     * @throws IOException if the game's end has closed
     */
    @Nullable
    ByteBuffer exchange(Deque<Request> unsent) throws IOException {
        if (lifeline == null) {
            accept();
        }
        if (link == null || messages == null) {
            return null;
        }
        while (!unsent.isEmpty()) {
            link.add(Request.write(unsent.remove()));
        }
        messages.interestOps(flush(link) ? SelectionKey.OP_READ : SelectionKey.OP_READ | SelectionKey.OP_WRITE);
        return link.receive();
    }

    private static boolean flush(Link link) {
        try {
            return link.flush();
        } catch (IOException ended) {
            // The reason for its end may still be waiting to be read.
            return true;
        }
    }

    private void accept() throws IOException {
        SocketChannel socket = listener.accept();
        if (socket != null && link == null) {
            messages = socket.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            link = new Link(socket);
            accept();
        } else if (socket != null) {
            lifeline = socket;
            listener.close();
            // Nothing is then left behind even if the host is killed.
            deleteAddress();
        }
    }

    private void deleteAddress() throws IOException {
        Files.deleteIfExists(address());
        Files.deleteIfExists(folder);
    }

    /** Waits until there may be something to exchange, or for this long. */
    void await(long nanos) throws IOException {
        selector.select(Math.max(1, nanos / 1_000_000));
        selector.selectedKeys().clear();
    }

    void askWhereItIsStuck() throws IOException {
        if (lifeline != null) {
            lifeline.write(ByteBuffer.allocate(1));
        }
    }

    @Override
    public void close() {
        try (selector;
                listener) {
            if (messages != null) {
                messages.channel().close();
            }
            if (lifeline != null) {
                lifeline.close();
            }
            deleteAddress();
        } catch (IOException e) {
            LoggerFactory.getLogger(Connection.class).warn("Could not clear up after a game's process", e);
        }
    }
}
