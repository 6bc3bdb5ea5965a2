package arcade.testing;

import arcade.api.DisplayContext;
import arcade.api.Header;
import arcade.api.Option;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Stands in for the cabinet in a display's tests. Every option starts at its default, what is remembered stays in
 * memory, and the sound is silence unless {@link #readSound} is overridden.
 */
public class StandInContext implements DisplayContext {
    private final Map<String, String> choices = new ConcurrentHashMap<>();
    private final Map<String, String> memory = new ConcurrentHashMap<>();
    private final Path cacheFolder;
    private volatile boolean muted;

    /** Makes a context for the display with this header. The folder must exist. */
    public StandInContext(Header display, Path cacheFolder) {
        this.cacheFolder = cacheFolder;
        for (Option option : display.options()) {
            choices.put(option.id(), option.choices().get(0));
        }
    }

    /**
     * Changes an option, as the player would.
     *
     * @throws IllegalArgumentException if the header declares no such option
     */
    public void choose(String id, String choice) {
        if (choices.replace(id, choice) == null) {
            throw undeclared(id);
        }
    }

    /** Sets what {@link #isMuted} says, which at first is false. */
    public void setMuted(boolean muted) {
        this.muted = muted;
    }

    @Override
    public void readSound(short[] samples) {
        Arrays.fill(samples, (short) 0);
    }

    @Override
    public boolean isMuted() {
        return muted;
    }

    @Override
    public String option(String id) {
        String choice = choices.get(id);
        if (choice == null) {
            throw undeclared(id);
        }
        return choice;
    }

    private static IllegalArgumentException undeclared(String id) {
        return new IllegalArgumentException("The header declares no option \"" + id + "\"");
    }

    @Override
    public void remember(String key, String value) {
        memory.put(key, value);
    }

    @Override
    public Optional<String> recall(String key) {
        return Optional.ofNullable(memory.get(key));
    }

    @Override
    public Path cacheFolder() {
        return cacheFolder;
    }
}
