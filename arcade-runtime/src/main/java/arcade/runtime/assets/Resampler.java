package arcade.runtime.assets;

import arcade.api.DisplayContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;

/** Brings sound of any rate to 48 kHz through a windowed sinc filter, with the same pitch and length. */
final class Resampler {
    private static final int PHASES = 512;
    private static final int LOBES = 8;
    private static final int MAX_REACH = 128;

    private Resampler() {}

    /**
     * Returns room for a decoder's samples, or throws if their clip would pass the budget. The room is outside the
     * heap, which could not hold a long piece of music twice.
     */
    static ShortBuffer allocate(String path, long frames, int channels, int rate, Budget budget) throws IOException {
        if (rate < 1) {
            throw new IOException("its sample rate is " + rate);
        }
        budget.check(path, 2L * channels * Math.max(frames, convertedFrames(frames, rate)));
        return ByteBuffer.allocateDirect(2 * channels * (int) frames)
                .order(ByteOrder.nativeOrder())
                .asShortBuffer();
    }

    private static long convertedFrames(long frames, int rate) {
        return (frames * DisplayContext.SAMPLE_RATE + rate / 2) / rate;
    }

    static Clip toClip(ShortBuffer samples, int channels, int rate) {
        if (rate == DisplayContext.SAMPLE_RATE) {
            short[] copy = new short[samples.limit()];
            samples.get(0, copy);
            return new Clip(channels, copy);
        }
        int frames = samples.limit() / channels;
        int converted = (int) convertedFrames(frames, rate);
        double band = Math.min(1, (double) DisplayContext.SAMPLE_RATE / rate);
        int reach = (int) Math.min(MAX_REACH, Math.ceil(LOBES / band));
        float[][] filters = new float[PHASES + 1][];
        short[] out = new short[converted * channels];
        // The stride comes from the rounded length, so that a loop's end still meets its start.
        double stride = (double) frames / converted;
        for (int i = 0; i < converted; i++) {
            double position = i * stride;
            int index = (int) position;
            int phase = (int) ((position - index) * PHASES + 0.5);
            if (filters[phase] == null) {
                filters[phase] = filter((double) phase / PHASES, reach, band);
            }
            for (int side = 0; side < channels; side++) {
                out[i * channels + side] = convolve(samples, channels, side, index - reach + 1, filters[phase]);
            }
        }
        return new Clip(channels, out);
    }

    private static float[] filter(double fraction, int reach, double band) {
        float[] taps = new float[2 * reach];
        float sum = 0;
        for (int i = 0; i < taps.length; i++) {
            double x = Math.PI * (i - reach + 1 - fraction);
            double cosine = Math.cos(x / reach);
            double blackman = 0.34 + 0.5 * cosine + 0.16 * cosine * cosine;
            taps[i] = (float) (blackman * (x == 0 ? band : Math.sin(x * band) / x));
            sum += taps[i];
        }
        for (int i = 0; i < taps.length; i++) {
            taps[i] /= sum;
        }
        return taps;
    }

    private static short convolve(ShortBuffer samples, int channels, int side, int first, float[] taps) {
        float sum = 0;
        if (first >= 0 && (first + taps.length) * channels <= samples.limit()) {
            for (int i = 0, at = first * channels + side; i < taps.length; i++, at += channels) {
                sum += taps[i] * samples.get(at);
            }
            return toShort(sum);
        }
        // Past its ends the wave is continued with the same value and slope. Silence there would click in a loop.
        int last = samples.limit() / channels - 1;
        for (int i = 0; i < taps.length; i++) {
            int edge = Math.max(0, Math.min(last, first + i));
            int mirrored = Math.max(0, Math.min(last, 2 * edge - first - i));
            sum += taps[i] * (2 * samples.get(edge * channels + side) - samples.get(mirrored * channels + side));
        }
        return toShort(sum);
    }

    static short toShort(float sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sample)));
    }
}
