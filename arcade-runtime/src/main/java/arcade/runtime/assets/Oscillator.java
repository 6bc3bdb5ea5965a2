package arcade.runtime.assets;

import arcade.api.DisplayContext;
import arcade.api.Wave;

/** Writes one voice's wave, stretch by stretch, with no jump in phase between them. */
final class Oscillator {
    /** The phase counts a period in the 32 bits of an int. */
    private static final double PHASE_PER_HERTZ = 0x1p32 / DisplayContext.SAMPLE_RATE;

    private static final int FRACTION_BITS = 32 - Wavetables.BITS;

    private final short[] out;
    private final int voice;
    private int phase;
    private int random;
    private float held;
    private float smoothed;

    /** Makes an oscillator whose noise depends on nothing but the voice's number. */
    Oscillator(short[] out, int voice) {
        this.out = out;
        this.voice = voice;
    }

    /** Goes back to how it is at the start of a sound. */
    void reset() {
        phase = 0;
        random = 0x9E3779B9 * (voice + 1);
        held = 0;
        smoothed = 0;
    }

    /** Starts a new period, so that equal notes sound the same. */
    void restart() {
        phase = 0;
    }

    /** Writes frames of a steady pitch, while the amplitude goes in a line from one value to another. */
    void play(Wave wave, double hertz, int frames, float amplitude, float endAmplitude) {
        float slope = (endAmplitude - amplitude) / frames;
        if (wave == Wave.NOISE) {
            playNoise(stride(hertz), (float) Math.min(1, hertz / 3000), frames, amplitude, slope);
        } else {
            playWave(Wavetables.of(wave, hertz), stride(hertz), frames, amplitude, slope);
        }
    }

    /** Moves the phase on as {@link #play} would. */
    void skip(double hertz, int frames) {
        phase += stride(hertz) * frames;
    }

    private static int stride(double hertz) {
        return (int) Math.round(hertz * PHASE_PER_HERTZ);
    }

    private void playWave(float[] table, int stride, int frames, float amplitude, float slope) {
        short[] samples = out;
        int at = phase;
        for (int i = 0; i < frames; i++) {
            int index = at >>> FRACTION_BITS;
            float fraction = (at & ((1 << FRACTION_BITS) - 1)) * (1f / (1 << FRACTION_BITS));
            float value = table[index];
            samples[i] = (short) (int) ((value + (table[index + 1] - value) * fraction) * amplitude);
            at += stride;
            amplitude += slope;
        }
        phase = at;
    }

    /** Holds a new random level every half period, as a sound chip does, and rounds off the corners. */
    private void playNoise(int stride, float smoothing, int frames, float amplitude, float slope) {
        for (int i = 0; i < frames; i++) {
            int next = phase + stride;
            if ((next ^ phase) < 0) {
                random ^= random << 13;
                random ^= random >>> 17;
                random ^= random << 5;
                held = random * 0x1p-31f;
            }
            phase = next;
            smoothed += smoothing * (held - smoothed);
            out[i] = (short) (int) (smoothed * amplitude);
            amplitude += slope;
        }
    }
}
