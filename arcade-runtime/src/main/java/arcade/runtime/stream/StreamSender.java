package arcade.runtime.stream;

import arcade.api.Event;
import arcade.api.ViewerStream;
import arcade.runtime.wire.In;
import arcade.runtime.wire.MalformedData;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The cabinet's end of a stream. It encodes the newest frame, and leaves out its picture while the viewer is behind or
 * the pictures have been too large. For one thread.
 */
public final class StreamSender implements ViewerStream {
    static final long MAX_BYTES_A_SECOND = 1_000_000;

    /** How far the pictures may run ahead of that rate, so that a single large one delays no other. */
    private static final long BURST_NANOS = 100_000_000;

    /** With so many messages or bytes on their way, a picture would only add to the delay. */
    static final int MAX_UNSHOWN = 12;

    private static final int MAX_UNSHOWN_BYTES = 128 << 10;

    /** A viewer that is this far behind gets no sound either, until it answers. */
    private static final int STALLED = 300;

    private static final int MAX_WANTED = 256;
    private static final int MAX_EFFECTS = 16;

    private final LongSupplier clock;
    private final Queue<Integer> unshown = new ArrayDeque<>();
    private final List<ViewerFrame.Effect> effects = new ArrayList<>();
    private final Set<ViewerMessage.Block> wanted = new HashSet<>();
    private @Nullable StreamWriter writer;
    private @Nullable ViewerFrame newest;
    private long unshownBytes;
    private long nextPictureAt;
    private boolean closed;

    /** Takes a clock in nanoseconds. */
    public StreamSender(LongSupplier clock) {
        this.clock = clock;
        nextPictureAt = clock.getAsLong();
    }

    /** Takes the newest frame, and returns false if the stream is closed. */
    public boolean offer(ViewerFrame frame) {
        newest = frame;
        if (effects.size() < MAX_EFFECTS) {
            effects.addAll(frame.effects());
        }
        return !closed;
    }

    @Override
    public Optional<byte[]> poll() {
        if (closed || newest == null || writer == null || unshown.size() >= STALLED) {
            return Optional.empty();
        }
        ViewerFrame frame = newest.withEffects(List.copyOf(effects));
        boolean withPicture = unshown.size() < MAX_UNSHOWN
                && unshownBytes < MAX_UNSHOWN_BYTES
                && clock.getAsLong() - nextPictureAt >= 0;
        newest = null;
        effects.clear();
        long keptBefore = writer.keptBytes();
        Optional<byte[]> message = writer.write(frame, withPicture, wanted);
        if (message.isPresent()) {
            // Assets are sent once, so they do not count towards the rate.
            sent(message.get().length, withPicture && writer.keptBytes() == keptBefore);
        }
        return message;
    }

    private void sent(int bytes, boolean counts) {
        unshown.add(bytes);
        unshownBytes += bytes;
        if (counts) {
            long earliest = clock.getAsLong() - BURST_NANOS;
            nextPictureAt = (nextPictureAt - earliest > 0 ? nextPictureAt : earliest)
                    + bytes * 1_000_000_000L / MAX_BYTES_A_SECOND;
        }
    }

    @Override
    public List<Event> receive(byte[] bytes) {
        ViewerMessage message;
        try {
            message = In.read(ByteBuffer.wrap(bytes), ViewerMessage::read);
        } catch (MalformedData e) {
            throw new IllegalArgumentException("This is not a viewer's message: " + e.getMessage(), e);
        }
        if (writer == null && !closed) {
            writer = new StreamWriter(message.kept());
        }
        for (int i = 0; i < message.shown() && !unshown.isEmpty(); i++) {
            unshownBytes -= unshown.remove();
        }
        if (wanted.size() < MAX_WANTED) {
            wanted.addAll(message.wanted());
        }
        return message.events();
    }

    @Override
    public void close() {
        closed = true;
        if (writer != null) {
            writer.close();
        }
    }
}
