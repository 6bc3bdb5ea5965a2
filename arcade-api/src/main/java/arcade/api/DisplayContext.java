package arcade.api;

import java.nio.file.Path;
import java.util.Optional;

/** What the cabinet offers a display. Every method may be called from any thread. */
public interface DisplayContext {
    /** Sample frames a second in {@link #readSound}. */
    int SAMPLE_RATE = 48_000;

    /**
     * Fills the array with the next stretch of mixed sound: signed 16-bit stereo at {@link #SAMPLE_RATE}, left first.
     * It never waits, and gives silence when nothing plays. Call it from one thread, at the pace of the audio device;
     * 5 to 10 ms at a time keeps the delay short.
     */
    void readSound(short[] samples);

    /**
     * Opens the sound that a {@link Sound#path} names, the game's or the cabinet's, unless it is missing. It is for a
     * display that plays sounds in its own way, and does not use {@link #readSound}.
     */
    default Optional<SoundReader> openSound(String path) {
        return Optional.empty();
    }

    /** Opens the cabinet's pictures and sound as messages for its browser page. Each connection needs its own. */
    default ViewerStream openStream() {
        throw new UnsupportedOperationException("There is no cabinet to stream");
    }

    /** Says that nobody is at this machine's speakers, as over SSH, so no audio device should be opened. */
    boolean isMuted();

    /** Says that strangers play here, so the display must offer them no way to the system, such as Ctrl-Z. */
    default boolean isKiosk() {
        return false;
    }

    /**
     * Returns the current choice of an option in the display's header. The player may change it at any time; asking in
     * every frame is cheap.
     *
     * @throws IllegalArgumentException if the header declares no such option
     */
    String option(String id);

    /** Keeps a value for later launches, such as a window's size. It does not wait for the disk. */
    void remember(String key, String value);

    /** Returns what was last remembered under the key. */
    Optional<String> recall(String key);

    /** Returns an existing folder in the user's cache that belongs to this display, for extracted native libraries. */
    Path cacheFolder();
}
