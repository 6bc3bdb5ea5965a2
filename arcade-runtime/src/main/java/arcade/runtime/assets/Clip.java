package arcade.runtime.assets;

/** A sound as signed 16-bit samples at 48 kHz, in one channel or in two that alternate, left first. */
public final class Clip implements Asset {
    private final int channels;
    private final short[] samples;

    public Clip(int channels, short[] samples) {
        if ((channels != 1 && channels != 2) || samples.length % channels != 0) {
            throw new IllegalArgumentException(samples.length + " samples do not make " + channels + " channels");
        }
        this.channels = channels;
        this.samples = samples;
    }

    public int channels() {
        return channels;
    }

    public short[] samples() {
        return samples;
    }

    /** Returns the length in sample frames. */
    public int frames() {
        return samples.length / channels;
    }

    @Override
    public long bytes() {
        return 2L * samples.length;
    }
}
