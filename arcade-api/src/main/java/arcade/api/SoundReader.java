package arcade.api;

/** One sound from its start, as signed 16-bit stereo at {@link DisplayContext#SAMPLE_RATE}. Use it from one thread. */
public interface SoundReader {
    /** Fills the array with the next samples, left first, and returns how many there were: fewer only at the end. */
    int read(short[] samples);
}
