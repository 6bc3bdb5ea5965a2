package arcade.runtime.assets;

import arcade.api.Wave;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** One period of each wave, built on demand from only those harmonics that a pitch can carry without aliasing. */
final class Wavetables {
    static final int BITS = 11;
    static final int SIZE = 1 << BITS;

    /** No table passes this, ripple included. */
    static final double PEAK = 1.3;

    private static final double HIGHEST_HERTZ = 20_000;

    /** Half an octave apart, so that neighbouring notes share a table. */
    private static final int[] HARMONICS = {1, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256};

    private static final float[] SINE = sine();

    /** What has been built so far, by wave and number of harmonics. */
    private static final AtomicReferenceArray<float @Nullable []> BUILT =
            new AtomicReferenceArray<>(Wave.values().length * HARMONICS.length);

    private Wavetables() {}

    private static float[] sine() {
        float[] sine = new float[SIZE];
        for (int i = 0; i < SIZE / 2; i++) {
            sine[i] = (float) StrictMath.sin(2 * Math.PI * i / SIZE);
            sine[i + SIZE / 2] = -sine[i];
        }
        return sine;
    }

    /** Returns a period that starts on its way up. The first entry is repeated at the end, for interpolation. */
    @SuppressWarnings("EnumOrdinal") // The index is never stored.
    static float[] of(Wave wave, double hertz) {
        // The higher harmonics of a triangle are too faint to hear.
        int level = wave == Wave.SINE ? 0 : wave == Wave.TRIANGLE ? 9 : HARMONICS.length - 1;
        while (level > 0 && HARMONICS[level] * hertz > HIGHEST_HERTZ) {
            level--;
        }
        int slot = wave.ordinal() * HARMONICS.length + level;
        float[] table = BUILT.get(slot);
        if (table == null) {
            table = build(wave, HARMONICS[level]);
            BUILT.set(slot, table);
        }
        return table;
    }

    private static float[] build(Wave wave, int harmonics) {
        float[] table = new float[SIZE + 1];
        for (int n = 1; n <= harmonics; n++) {
            boolean odd = n % 2 == 1;
            double amplitude = switch (wave) {
                case SINE, NOISE -> 1;
                case TRIANGLE -> odd ? (n % 4 == 1 ? 8 : -8) / (Math.PI * Math.PI * n * n) : 0;
                case SQUARE -> odd ? 4 / (Math.PI * n) : 0;
                case PULSE -> 2.7 / (Math.PI * n) * SINE[n * SIZE / 8 % SIZE];
                case SAW -> (odd ? 2 : -2) / (Math.PI * n);
            };
            if (amplitude != 0) {
                // A pulse is a sum of cosines, centred an eighth of a period in.
                add(table, n, wave == Wave.PULSE ? SIZE / 4 - n * SIZE / 8 : 0, (float) amplitude);
            }
        }
        return table;
    }

    private static void add(float[] table, int harmonic, int shift, float amplitude) {
        for (int i = 0; i <= SIZE; i++) {
            table[i] += amplitude * SINE[(i * harmonic + shift) & (SIZE - 1)];
        }
    }
}
