package arcade.display.web;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files that visitors have been offered, each under a key that only its visitor knows. Thread-safe. */
final class OfferedFiles {
    private final Map<String, Path> files = new ConcurrentHashMap<>();

    String add(Path file) {
        String key = UUID.randomUUID().toString();
        files.put(key, file);
        return key;
    }

    Optional<Path> find(@Nullable String key) {
        return Optional.ofNullable(key).map(files::get);
    }

    void remove(String key) {
        files.remove(key);
    }
}
