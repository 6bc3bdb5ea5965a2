package arcade.runtime.assets;

import arcade.api.DisplayContext;

/** Brings sound of any rate to 48 kHz through a windowed sinc filter, with the same pitch and length. */
final class Resampler implements Clip.Reader {
    private static final int MAX_RATE = 768_000;
    private static final int PHASES = 512;
    private static final int LOBES = 8;

    /** The source is read about this many frames at a time. */
    private static final int READ_AHEAD = 256;

    private final Clip.Reader source;
    private final int channels;
    private final int sourceFrames;
    private final double stride;
    private final double band;
    private final int reach;
    private final float[][] filters = new float[PHASES + 1][];

    /** The source's frames from the first up to the end. */
    private final short[] window;

    private int windowFirst;
    private int windowEnd;
    private int next;

    private Resampler(Clip.Reader source, int channels, int sourceFrames, int rate) {
        this.source = source;
        this.channels = channels;
        this.sourceFrames = sourceFrames;
        // The stride comes from the rounded length, so that a loop's end still meets its start.
        stride = (double) sourceFrames / convertedFrames(sourceFrames, rate);
        band = Math.min(1, (double) DisplayContext.SAMPLE_RATE / rate);
        reach = (int) Math.ceil(LOBES / band);
        window = new short[(2 * reach + READ_AHEAD) * channels];
    }

    /** Returns a reader at 48 kHz of one at any rate. */
    static Clip.Reader over(Clip.Reader source, int channels, int sourceFrames, int rate) {
        return rate == DisplayContext.SAMPLE_RATE ? source : new Resampler(source, channels, sourceFrames, rate);
    }

    /**
     * Returns a length at 48 kHz.
     *
     * @throws IllegalArgumentException if the rate or the length is past its limit
     */
    static int convertedFrames(long frames, int rate) {
        if (rate < 1 || rate > MAX_RATE) {
            throw new IllegalArgumentException("its sample rate is " + rate + ", but it must be from 1 to " + MAX_RATE);
        }
        long converted = (frames * DisplayContext.SAMPLE_RATE + rate / 2) / rate;
        if (converted > Clip.MAX_FRAMES || frames >= Integer.MAX_VALUE / 2) {
            throw new IllegalArgumentException("it lasts " + frames / rate + " seconds, but a sound may last an hour");
        }
        return (int) converted;
    }

    /** Returns the earliest frame that a seek may read of a source whose rate is at most 48 kHz. */
    static int firstRead(int frame, int sourceFrames, int rate) {
        return Math.max(0, (int) ((long) frame * sourceFrames / convertedFrames(sourceFrames, rate)) - LOBES - 1);
    }

    @Override
    public void seek(int frame) {
        next = frame;
        windowFirst = Math.max(0, (int) (frame * stride) - reach);
        windowEnd = windowFirst;
        source.seek(windowFirst);
    }

    @Override
    public void read(short[] samples, int offset, int frames) {
        for (int i = 0; i < frames; i++) {
            double position = next++ * stride;
            int index = (int) position;
            int phase = (int) ((position - index) * PHASES + 0.5);
            if (filters[phase] == null) {
                filters[phase] = filter((double) phase / PHASES);
            }
            while (windowEnd <= index + reach && windowEnd < sourceFrames) {
                slideTo(Math.max(0, Math.min(windowEnd, index - reach)));
            }
            for (int side = 0; side < channels; side++) {
                samples[offset + i * channels + side] = convolve(side, index - reach + 1, filters[phase]);
            }
        }
    }

    @Override
    public int available() {
        int frames = source.available();
        return frames == Integer.MAX_VALUE ? frames : (int) (Math.max(0, frames - 2 * window.length) / stride);
    }

    private void slideTo(int first) {
        int kept = (windowEnd - first) * channels;
        System.arraycopy(window, (first - windowFirst) * channels, window, 0, kept);
        int more = Math.min((window.length - kept) / channels, sourceFrames - windowEnd);
        source.read(window, kept, more);
        windowFirst = first;
        windowEnd += more;
    }

    private float[] filter(double fraction) {
        float[] taps = new float[2 * reach];
        float sum = 0;
        for (int i = 0; i < taps.length; i++) {
            double x = Math.PI * (i - reach + 1 - fraction);
            double cosine = StrictMath.cos(x / reach);
            double blackman = 0.34 + 0.5 * cosine + 0.16 * cosine * cosine;
            taps[i] = (float) (blackman * (x == 0 ? band : StrictMath.sin(x * band) / x));
            sum += taps[i];
        }
        for (int i = 0; i < taps.length; i++) {
            taps[i] /= sum;
        }
        return taps;
    }

    private short convolve(int side, int first, float[] taps) {
        float sum = 0;
        if (first >= 0 && first + taps.length <= sourceFrames) {
            for (int i = 0, at = (first - windowFirst) * channels + side; i < taps.length; i++, at += channels) {
                sum += taps[i] * window[at];
            }
            return toShort(sum);
        }
        // Past its ends the wave is continued with the same value and slope. Silence there would click in a loop.
        for (int i = 0; i < taps.length; i++) {
            int edge = clamp(first + i);
            sum += taps[i] * (2 * sample(edge, side) - sample(clamp(2 * edge - first - i), side));
        }
        return toShort(sum);
    }

    private int clamp(int frame) {
        return Math.max(0, Math.min(sourceFrames - 1, frame));
    }

    private short sample(int frame, int side) {
        return window[(frame - windowFirst) * channels + side];
    }

    static short toShort(float sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sample)));
    }
}
