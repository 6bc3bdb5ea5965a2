package arcade.runtime.audio;

/** Fits a mix into 16 bits. It leaves a quiet one as it is and turns a loud one down, smoothly, for as long as needed. */
final class Limiter {
    private static final float KNEE = 0.75f * Short.MAX_VALUE;
    private static final float HEADROOM = Short.MAX_VALUE - KNEE;

    /** What is left of the peak after a frame: it falls to a third in about 200 ms. */
    private static final float RELEASE = 0.9999f;

    private float peak = KNEE;

    /** Forgets how loud it has been. */
    void reset() {
        peak = KNEE;
    }

    /** Writes frames of a stereo mix to an array from an offset on, and leaves the mix empty. */
    void drain(float[] mix, int frames, Ramp volume, short[] out, int offset) {
        for (int i = 0; i < 2 * frames; i += 2) {
            float loudest = Math.max(Math.abs(mix[i]), Math.abs(mix[i + 1]));
            peak = Math.max(KNEE, Math.max(loudest, peak * RELEASE));
            float excess = peak - KNEE;
            float gain = volume.next() * ((KNEE + HEADROOM * excess / (HEADROOM + excess)) / peak);
            out[offset + i] = (short) Math.round(mix[i] * gain);
            out[offset + i + 1] = (short) Math.round(mix[i + 1] * gain);
            mix[i] = 0;
            mix[i + 1] = 0;
        }
    }
}
