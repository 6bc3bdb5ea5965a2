package arcade.runtime.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import arcade.api.DisplayContext;
import arcade.runtime.assets.Assets;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Writes what a player would hear of a run to a WAV file: 48 kHz, 16-bit stereo, exactly 800 frames a step. */
public final class WavRecorder implements Closeable {
    private static final int HEADER_BYTES = 44;
    private static final int STEP_BYTES = 4 * Soundtrack.STEP_FRAMES;

    /** The format counts bytes in 32 bits. */
    private static final long MAX_STEPS = (0xFFFF_FFFFL - HEADER_BYTES) / STEP_BYTES;

    private final SeekableByteChannel file;
    private final OutputStream out;
    private final Soundtrack soundtrack;
    private final Queue<Cue> waiting = new ArrayDeque<>();
    private final Bus bus = Bus.forRun();
    private final Limiter limiter = new Limiter();
    private final Ramp volume = new Ramp();
    private final float[] mix = new float[2 * Soundtrack.STEP_FRAMES];
    private final short[] samples = new short[mix.length];
    private final ByteBuffer bytes = ByteBuffer.allocate(STEP_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private long written;

    /** Creates or replaces the file. */
    public WavRecorder(Path path, Assets assets) throws IOException {
        soundtrack = new Soundtrack(assets);
        volume.jumpTo(1);
        file = Files.newByteChannel(
                path, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE);
        out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
        out.write(header());
    }

    /** Writes the sound up to where the run has completed this many steps. See {@link Soundtrack#advance}. */
    public void advance(long step, List<Cue> cues) throws IOException {
        if (step > MAX_STEPS) {
            throw new IOException("A WAV file holds at most 4 GB, which is " + MAX_STEPS + " steps of sound");
        }
        waiting.addAll(cues);
        for (; written < step; written++) {
            List<Cue> due = new ArrayList<>();
            while (!waiting.isEmpty() && waiting.element().step() <= written) {
                due.add(waiting.remove());
            }
            soundtrack.advance(written + 1, due);
            bus.admit(soundtrack.state());
            bus.addTo(mix, Soundtrack.STEP_FRAMES, 1);
            limiter.drain(mix, Soundtrack.STEP_FRAMES, volume, samples, 0);
            bytes.asShortBuffer().put(samples);
            out.write(bytes.array());
        }
    }

    /** Puts the length into the header and closes the file. */
    @Override
    public void close() throws IOException {
        if (file.isOpen()) {
            try (out) {
                out.flush();
                file.position(0);
                out.write(header());
            }
        }
    }

    private byte[] header() {
        int length = (int) (written * STEP_BYTES);
        return ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(US_ASCII))
                .putInt(HEADER_BYTES - 8 + length)
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16) // bytes in this chunk
                .putShort((short) 1) // PCM
                .putShort((short) 2) // channels
                .putInt(DisplayContext.SAMPLE_RATE)
                .putInt(4 * DisplayContext.SAMPLE_RATE) // bytes a second
                .putShort((short) 4) // bytes a frame
                .putShort((short) 16) // bits a sample
                .put("data".getBytes(US_ASCII))
                .putInt(length)
                .array();
    }
}
