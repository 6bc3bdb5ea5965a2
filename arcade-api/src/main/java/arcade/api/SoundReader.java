package arcade.api;

/** One sound from its start, as signed 16-bit stereo at {@link DisplayContext#SAMPLE_RATE}. Use it from one thread. */
public interface SoundReader {
    /**
     * Writes the next samples to the array, left first, and returns how many, or -1 at the end. It never waits: long music
     * is decoded about a second ahead of its readers, so there may be none until a later frame.
     */
    int read(short[] samples);
}
