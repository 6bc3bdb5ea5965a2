package arcade.runtime.assets;

/** Measures a clip. */
final class Spectrum {
    private Spectrum() {}

    /** Returns the amplitude of one frequency in one channel, where full scale is 1. */
    static double amplitude(PcmClip clip, int side, double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < clip.frames(); i++) {
            double windowed =
                    clip.samples()[i * clip.channels() + side] * (1 - Math.cos(2 * Math.PI * i / clip.frames()));
            real += windowed * Math.cos(2 * Math.PI * hertz * i / 48_000);
            imaginary += windowed * Math.sin(2 * Math.PI * hertz * i / 48_000);
        }
        return 2 * Math.hypot(real, imaginary) / clip.frames() / 32_768;
    }

    /** Returns the sharpest corner in a looped mono clip, as a second difference. A click is a sharp corner. */
    static int sharpestCorner(PcmClip clip) {
        short[] samples = clip.samples();
        int sharpest = 0;
        for (int i = 0; i < samples.length; i++) {
            int corner = samples[i] - 2 * samples[(i + 1) % samples.length] + samples[(i + 2) % samples.length];
            sharpest = Math.max(sharpest, Math.abs(corner));
        }
        return sharpest;
    }
}
