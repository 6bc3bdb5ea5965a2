package arcade.api;

import java.util.List;
import java.util.Optional;

/**
 * The messages between the cabinet and one browser page, for a display to carry whole and in order. Their format belongs
 * to one release. They hold drawables and sound commands, and fewer pictures if the page falls behind. Thread-safe.
 */
public interface ViewerStream extends AutoCloseable {
    /** The most bytes in a message from a page. */
    int MAX_INPUT_BYTES = 4096;

    /** Waits for the next message for the page. It is empty once the stream is closed. Call it from one thread. */
    Optional<byte[]> take() throws InterruptedException;

    /**
     * Takes a message from the page, and returns its events, for {@link DisplayModule#pullEvents}.
     *
     * @throws IllegalArgumentException if the bytes are not such a message
     */
    List<Event> receive(byte[] message);

    @Override
    void close();
}
