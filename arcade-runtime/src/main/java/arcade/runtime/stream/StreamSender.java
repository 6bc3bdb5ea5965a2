package arcade.runtime.stream;

import arcade.api.Event;
import arcade.api.ViewerStream;
import arcade.runtime.wire.In;
import arcade.runtime.wire.MalformedData;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The cabinet's end of a stream. Offering a frame never waits: the display's thread encodes the newest one, and leaves out
 * its picture while the viewer is behind or the pictures have been too large.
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
    private final Set<ViewerMessage.Block> wanted = ConcurrentHashMap.newKeySet();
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
    public synchronized boolean offer(ViewerFrame frame) {
        newest = frame;
        if (effects.size() < MAX_EFFECTS) {
            effects.addAll(frame.effects());
        }
        notifyAll();
        return !closed;
    }

    @Override
    public Optional<byte[]> take() throws InterruptedException {
        while (awaitFrame()) {
            Optional<byte[]> message = poll();
            if (message.isPresent()) {
                return message;
            }
        }
        return Optional.empty();
    }

    private synchronized boolean awaitFrame() throws InterruptedException {
        while (!closed && !isDue()) {
            wait();
        }
        if (closed && writer != null) {
            writer.close();
        }
        return !closed;
    }

    private boolean isDue() {
        return newest != null && writer != null && unshown.size() < STALLED;
    }

    /** Returns the message for the newest frame, if there is one to send now. It does not wait. */
    public Optional<byte[]> poll() {
        StreamWriter encoder;
        ViewerFrame frame;
        boolean withPicture;
        synchronized (this) {
            if (!isDue()) {
                return Optional.empty();
            }
            encoder = Objects.requireNonNull(writer);
            ViewerFrame last = Objects.requireNonNull(newest);
            frame = new ViewerFrame(last.scene(), last.textEntry(), last.buttons(), last.sound(), List.copyOf(effects));
            withPicture = unshown.size() < MAX_UNSHOWN
                    && unshownBytes < MAX_UNSHOWN_BYTES
                    && clock.getAsLong() - nextPictureAt >= 0;
            newest = null;
            effects.clear();
        }
        long keptBefore = encoder.keptBytes();
        Optional<byte[]> message = encoder.write(frame, withPicture, wanted);
        // Assets are sent once, so they do not count towards the rate.
        message.ifPresent(bytes -> sent(bytes.length, withPicture && encoder.keptBytes() == keptBefore));
        return message;
    }

    private synchronized void sent(int bytes, boolean counts) {
        unshown.add(bytes);
        unshownBytes += bytes;
        if (counts) {
            long earliest = clock.getAsLong() - BURST_NANOS;
            nextPictureAt = (nextPictureAt - earliest > 0 ? nextPictureAt : earliest)
                    + bytes * 1_000_000_000L / MAX_BYTES_A_SECOND;
        }
    }

    @Override
    public synchronized List<Event> receive(byte[] bytes) {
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
        if (isDue()) {
            notifyAll();
        }
        return message.events();
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }
}
