package arcade.runtime.assets;

import arcade.api.DisplayContext;
import org.jspecify.annotations.Nullable;

/** A sound that is kept as samples, at its own rate. */
public final class PcmClip implements Clip {
    private final int channels;
    private final int rate;
    private final short[] samples;
    private final int frames;
    private final Loop loop;

    /** Makes a clip of samples at 48 kHz. */
    public PcmClip(int channels, short[] samples) {
        this(channels, DisplayContext.SAMPLE_RATE, samples);
    }

    public PcmClip(int channels, int rate, short[] samples) {
        this(channels, rate, samples, null);
    }

    /** Makes a clip that repeats a part of itself or, without one, the whole. */
    public PcmClip(int channels, int rate, short[] samples, @Nullable Loop loop) {
        if ((channels != 1 && channels != 2) || samples.length % channels != 0) {
            throw new IllegalArgumentException(samples.length + " samples do not make " + channels + " channels");
        }
        this.channels = channels;
        this.rate = rate;
        this.samples = samples;
        frames = Resampler.convertedFrames(samples.length / channels, rate);
        this.loop = loop == null ? new Loop(0, frames) : loop.within(frames);
    }

    /** Returns all of a clip as samples at 48 kHz. */
    public static PcmClip of(Clip clip) {
        short[] samples = new short[clip.frames() * clip.channels()];
        if (samples.length > 0) {
            Reader reader = clip.open();
            reader.seek(0);
            reader.read(samples, 0, clip.frames());
        }
        return new PcmClip(clip.channels(), DisplayContext.SAMPLE_RATE, samples, clip.loop());
    }

    @Override
    public int channels() {
        return channels;
    }

    public int rate() {
        return rate;
    }

    public short[] samples() {
        return samples;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public Loop loop() {
        return loop;
    }

    @Override
    public Reader open() {
        return Resampler.over(new Copier(), channels, samples.length / channels, rate);
    }

    @Override
    public long bytes() {
        return 2L * samples.length;
    }

    private final class Copier implements Reader {
        private int next;

        @Override
        public void seek(int frame) {
            next = frame * channels;
        }

        @Override
        public void read(short[] out, int offset, int count) {
            System.arraycopy(samples, next, out, offset, count * channels);
            next += count * channels;
        }
    }
}
