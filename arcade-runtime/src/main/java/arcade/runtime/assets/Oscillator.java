package arcade.runtime.assets;

import arcade.api.DisplayContext;
import arcade.api.Wave;

/** Adds one voice's wave to a sound, stretch by stretch, with no jump in phase between them. */
final class Oscillator {
    /** The phase counts a period in the 32 bits of an int. */
    private static final double PHASE_PER_HERTZ = 0x1p32 / DisplayContext.SAMPLE_RATE;

    private static final int FRACTION_BITS = 32 - Wavetables.BITS;

    private final Wavetables tables;
    private final short[] out;
    private int phase;
    private int random;
    private float held;
    private float smoothed;

    /** Makes an oscillator whose noise depends on nothing but the voice's number. */
    Oscillator(Wavetables tables, short[] out, int voice) {
        this.tables = tables;
        this.out = out;
        random = 0x9E3779B9 * (voice + 1);
    }

    /** Starts a new period, so that equal notes sound the same. */
    void restart() {
        phase = 0;
    }

    /** Adds a steady pitch to a range of frames, while the amplitude goes in a line from one value to another. */
    void add(Wave wave, double hertz, int from, int to, float amplitude, float endAmplitude) {
        int stride = (int) Math.round(hertz * PHASE_PER_HERTZ);
        float slope = (endAmplitude - amplitude) / (to - from);
        if (wave == Wave.NOISE) {
            addNoise(stride, (float) Math.min(1, hertz / 3000), from, to, amplitude, slope);
        } else {
            addWave(tables.of(wave, hertz), stride, from, to, amplitude, slope);
        }
    }

    private void addWave(float[] table, int stride, int from, int to, float amplitude, float slope) {
        short[] samples = out;
        int at = phase;
        for (int i = from; i < to; i++) {
            int index = at >>> FRACTION_BITS;
            float fraction = (at & ((1 << FRACTION_BITS) - 1)) * (1f / (1 << FRACTION_BITS));
            float value = table[index];
            samples[i] = (short) (samples[i] + (int) ((value + (table[index + 1] - value) * fraction) * amplitude));
            at += stride;
            amplitude += slope;
        }
        phase = at;
    }

    /** Holds a new random level every half period, as a sound chip does, and rounds off the corners. */
    private void addNoise(int stride, float smoothing, int from, int to, float amplitude, float slope) {
        for (int i = from; i < to; i++) {
            int next = phase + stride;
            if ((next ^ phase) < 0) {
                random ^= random << 13;
                random ^= random >>> 17;
                random ^= random << 5;
                held = random * 0x1p-31f;
            }
            phase = next;
            smoothed += smoothing * (held - smoothed);
            out[i] = (short) (out[i] + (int) (smoothed * amplitude));
            amplitude += slope;
        }
    }
}
