package arcade.api;

import java.util.List;
import java.util.Optional;

/**
 * The messages between the cabinet and one browser page, for a display to carry whole and in order. Their format belongs
 * to one release. They hold drawables and sound commands, and fewer pictures if the page falls behind. For the display's thread.
 */
public interface ViewerStream extends AutoCloseable {
    /** Returns the message for the newest frame, if there is one to send. Ask once the last has been sent. */
    Optional<byte[]> poll();

    /**
     * Takes a message from the page, and returns its events, for {@link DisplayModule#pullEvents}.
     *
     * @throws IllegalArgumentException if the bytes are not such a message
     */
    List<Event> receive(byte[] message);

    @Override
    void close();
}
