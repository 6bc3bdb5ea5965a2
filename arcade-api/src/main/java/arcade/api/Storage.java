package arcade.api;

import java.util.List;
import java.util.Optional;

/** A small map that outlives the run, one for each game and player. Only live play saves it; a replay never does. */
public interface Storage {
    /** The most that all keys and values may take together, in bytes of UTF-8. */
    int MAX_BYTES = 1 << 20;

    /** Returns the key's value. */
    Optional<String> get(String key);

    /**
     * Sets the key's value.
     *
     * @throws IllegalStateException if that would pass {@link #MAX_BYTES}
     */
    void put(String key, String value);

    /** Removes the key, if it is there. */
    void remove(String key);

    /** Returns the keys, sorted. */
    List<String> keys();
}
