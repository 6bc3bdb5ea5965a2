package arcade.kit;

import arcade.api.SeededRandom;
import java.util.HashMap;
import java.util.Map;

/** A world's random streams. Each depends on the seed and its own name alone, so that none disturbs another. */
final class Streams {
    private final Map<String, SeededRandom> byName = new HashMap<>();
    private long seed;

    Streams(long seed) {
        this.seed = seed;
    }

    SeededRandom ofKind(Class<?> kind) {
        return named(kind.getName());
    }

    SeededRandom ofSpawner(Class<?> kind) {
        return named(kind.getName().concat(" spawner"));
    }

    void reseed(long seed) {
        this.seed = seed;
        for (Map.Entry<String, SeededRandom> stream : byName.entrySet()) {
            stream.getValue().reseed(seedOf(stream.getKey()));
        }
    }

    private SeededRandom named(String name) {
        SeededRandom stream = byName.get(name);
        if (stream == null) {
            stream = SeededRandom.of(seedOf(name));
            byName.put(name, stream);
        }
        return stream;
    }

    private long seedOf(String name) {
        long mixed = seed;
        for (int i = 0; i < name.length(); i++) {
            mixed = SeededRandom.of(mixed).nextLong() ^ name.charAt(i);
        }
        return mixed;
    }
}
