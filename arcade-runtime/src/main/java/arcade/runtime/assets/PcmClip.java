package arcade.runtime.assets;

import arcade.api.DisplayContext;

/** A sound that is kept as samples, at its own rate. */
public final class PcmClip implements Clip {
    private final int channels;
    private final int rate;
    private final short[] samples;
    private final int frames;

    /** Makes a clip of samples at 48 kHz. */
    public PcmClip(int channels, short[] samples) {
        this(channels, DisplayContext.SAMPLE_RATE, samples);
    }

    public PcmClip(int channels, int rate, short[] samples) {
        if ((channels != 1 && channels != 2) || samples.length % channels != 0) {
            throw new IllegalArgumentException(samples.length + " samples do not make " + channels + " channels");
        }
        this.channels = channels;
        this.rate = rate;
        this.samples = samples;
        frames = Resampler.convertedFrames(samples.length / channels, rate);
    }

    /** Returns all of a clip as samples at 48 kHz. */
    public static PcmClip of(Clip clip) {
        short[] samples = new short[clip.frames() * clip.channels()];
        if (samples.length > 0) {
            Reader reader = clip.open();
            reader.seek(0);
            reader.read(samples, 0, clip.frames());
        }
        return new PcmClip(clip.channels(), samples);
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
