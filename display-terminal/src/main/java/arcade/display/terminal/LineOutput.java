package arcade.display.terminal;

import arcade.api.DisplayContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.locks.LockSupport;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.slf4j.LoggerFactory;

/** Plays the cabinet's sound on this machine's audio device, if it has one. */
final class LineOutput {
    private static final int CHANNELS = 2;
    private static final int SAMPLES_PER_MILLI = DisplayContext.SAMPLE_RATE / 1000 * CHANNELS;

    // Together these are the delay.
    private static final int CHUNK_MILLIS = 5;
    private static final int BUFFER_MILLIS = 40;

    // The device sets the pace. These only hold back one that never blocks, as ALSA's null device does.
    private static final long SHORTEST_CHUNK_NANOS = CHUNK_MILLIS * 980_000L;
    private static final long MAX_LEAD_NANOS = BUFFER_MILLIS * 2_000_000L;

    private final DisplayContext context;
    private boolean closed;

    private LineOutput(DisplayContext context) {
        this.context = context;
    }

    /** Returns at once, and opens the device on the thread that feeds it. */
    static LineOutput start(DisplayContext context) {
        LineOutput output = new LineOutput(context);
        Thread thread = new Thread(output::play, "terminal-sound");
        thread.setDaemon(true);
        thread.start();
        return output;
    }

    /** Stops reading sound before it returns, so that the next display is the only reader. */
    synchronized void close() {
        closed = true;
    }

    private synchronized boolean read(short[] samples) {
        if (!closed) {
            context.readSound(samples);
        }
        return !closed;
    }

    private void play() {
        AudioFormat format = new AudioFormat(DisplayContext.SAMPLE_RATE, Short.SIZE, CHANNELS, true, false);
        short[] samples = new short[CHUNK_MILLIS * SAMPLES_PER_MILLI];
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, BUFFER_MILLIS * SAMPLES_PER_MILLI * Short.BYTES);
            line.start();
            // A short write means that the device was unplugged.
            int written = bytes.capacity();
            long due = System.nanoTime() - MAX_LEAD_NANOS;
            while (written == bytes.capacity() && read(samples)) {
                bytes.asShortBuffer().put(samples);
                written = line.write(bytes.array(), 0, bytes.capacity());
                due = Math.max(due + SHORTEST_CHUNK_NANOS, System.nanoTime() - MAX_LEAD_NANOS);
                LockSupport.parkNanos(due - System.nanoTime());
            }
        } catch (LineUnavailableException | IllegalArgumentException e) {
            LoggerFactory.getLogger(LineOutput.class).debug("No sound: {}", e.getMessage());
        }
    }
}
