package arcade.runtime.step;

import java.util.Collections;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/** All that a run depends on besides its game and its input. */
public record RunStart(long seed, OptionalLong bestScore, Map<String, String> storage, ModeChoice choice) {
    public RunStart {
        storage = Collections.unmodifiableMap(new TreeMap<>(storage));
    }

    /** Makes the start of a game without modes, or of a game's first mode. */
    public RunStart(long seed, OptionalLong bestScore, Map<String, String> storage) {
        this(seed, bestScore, storage, ModeChoice.NONE);
    }

    public RunStart with(ModeChoice other) {
        return new RunStart(seed, bestScore, storage, other);
    }

    /** Returns what a game's storage counts toward its limit. */
    public static long bytesOf(Map<String, String> storage) {
        long bytes = 0;
        for (Map.Entry<String, String> entry : storage.entrySet()) {
            bytes += RunStorage.size(entry.getKey(), entry.getValue());
        }
        return bytes;
    }

    /** Returns the start of a game that nobody has played yet. */
    public static RunStart fresh(long seed) {
        return new RunStart(seed, OptionalLong.empty(), Map.of());
    }
}
