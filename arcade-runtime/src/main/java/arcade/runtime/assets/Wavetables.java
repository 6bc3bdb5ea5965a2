package arcade.runtime.assets;

import arcade.api.Wave;
import java.util.EnumMap;
import java.util.Map;

/** One period of each wave, built on demand from only those harmonics that a pitch can carry without aliasing. */
final class Wavetables {
    static final int BITS = 11;
    static final int SIZE = 1 << BITS;

    /** No table passes this, ripple included. */
    static final double PEAK = 1.3;

    private static final double HIGHEST_HERTZ = 20_000;

    /** Half an octave apart, so that neighbouring notes share a table. */
    private static final int[] HARMONICS = {1, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256};

    private final float[] sine = new float[SIZE];
    private final Map<Wave, float[][]> tables = new EnumMap<>(Wave.class);

    Wavetables() {
        for (int i = 0; i < SIZE / 2; i++) {
            sine[i] = (float) StrictMath.sin(2 * Math.PI * i / SIZE);
            sine[i + SIZE / 2] = -sine[i];
        }
    }

    /** Returns a period that starts on its way up. The first entry is repeated at the end, for interpolation. */
    float[] of(Wave wave, double hertz) {
        // The higher harmonics of a triangle are too faint to hear.
        int level = wave == Wave.SINE ? 0 : wave == Wave.TRIANGLE ? 9 : HARMONICS.length - 1;
        while (level > 0 && HARMONICS[level] * hertz > HIGHEST_HERTZ) {
            level--;
        }
        float[][] levels = tables.get(wave);
        if (levels == null) {
            levels = new float[HARMONICS.length][];
            tables.put(wave, levels);
        }
        if (levels[level] == null) {
            levels[level] = build(wave, HARMONICS[level]);
        }
        return levels[level];
    }

    private float[] build(Wave wave, int harmonics) {
        float[] table = new float[SIZE + 1];
        for (int n = 1; n <= harmonics; n++) {
            boolean odd = n % 2 == 1;
            double amplitude = switch (wave) {
                case SINE, NOISE -> 1;
                case TRIANGLE -> odd ? (n % 4 == 1 ? 8 : -8) / (Math.PI * Math.PI * n * n) : 0;
                case SQUARE -> odd ? 4 / (Math.PI * n) : 0;
                case PULSE -> 2.7 / (Math.PI * n) * sine[n * SIZE / 8 % SIZE];
                case SAW -> (odd ? 2 : -2) / (Math.PI * n);
            };
            if (amplitude != 0) {
                // A pulse is a sum of cosines, centred an eighth of a period in.
                add(table, n, wave == Wave.PULSE ? SIZE / 4 - n * SIZE / 8 : 0, (float) amplitude);
            }
        }
        return table;
    }

    private void add(float[] table, int harmonic, int shift, float amplitude) {
        for (int i = 0; i <= SIZE; i++) {
            table[i] += amplitude * sine[(i * harmonic + shift) & (SIZE - 1)];
        }
    }
}
