package arcade.runtime.step;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Storage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A run's own copy of what its game has stored. */
final class RunStorage implements Storage {
    private final TreeMap<String, String> values = new TreeMap<>();
    private long bytes;
    private long changes;

    void reset(Map<String, String> stored) {
        values.clear();
        bytes = 0;
        stored.forEach(this::put);
        changes = 0;
    }

    /** Returns how often a value has changed since the run began. */
    long changes() {
        return changes;
    }

    Map<String, String> snapshot() {
        return new TreeMap<>(values);
    }

    @Override
    public Optional<String> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    @Override
    public void put(String key, String value) {
        if (value.equals(values.get(key))) {
            return;
        }
        long total = bytes - size(key, values.get(key)) + size(key, value);
        if (total > MAX_BYTES) {
            throw new IllegalStateException(
                    "A game's storage is limited to 1 MB, and this would make " + total + " bytes");
        }
        values.put(key, value);
        bytes = total;
        changes++;
    }

    @Override
    public void remove(String key) {
        String old = values.remove(key);
        if (old != null) {
            bytes -= size(key, old);
            changes++;
        }
    }

    @Override
    public List<String> keys() {
        return List.copyOf(values.keySet());
    }

    static long size(String key, @Nullable String value) {
        return value == null ? 0 : (long) key.getBytes(UTF_8).length + value.getBytes(UTF_8).length;
    }
}
