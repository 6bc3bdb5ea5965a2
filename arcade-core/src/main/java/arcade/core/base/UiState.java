package arcade.core.base;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** State that one launch leaves for the next, such as a window's size. Losing it does no harm. Thread-safe. */
public final class UiState {
    private final @Nullable Path file;
    private final Properties values = new Properties();
    private final AtomicBoolean unsaved = new AtomicBoolean();

    /** Makes one that is never saved. */
    public UiState() {
        file = null;
    }

    public UiState(Home home) {
        this(home.cache().resolve("memory.properties"));
    }

    public UiState(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            values.clear();
        }
    }

    public Optional<String> recall(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public void remember(String key, String value) {
        if (!value.equals(values.setProperty(key, value))) {
            unsaved.set(true);
        }
    }

    /** Writes the file if anything has changed. */
    public synchronized void save() {
        if (unsaved.getAndSet(false) && file != null) {
            try {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                values.store(bytes, null);
                Disk.replace(file, bytes.toByteArray());
            } catch (IOException e) {
                LoggerFactory.getLogger(UiState.class).warn("Could not save {}", Disk.why(e));
            }
        }
    }
}
