package arcade.core.home;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;

/** Conveniences that one launch leaves for the next, such as a window's size. Losing them does no harm. Thread-safe. */
public final class Memory implements AutoCloseable {
    private final Path file;
    private final Properties values = new Properties();
    private final AtomicBoolean unsaved = new AtomicBoolean();

    public Memory(Home home) {
        file = home.cache().resolve("memory.properties");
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
        if (!value.equals(values.setProperty(key, value)) && !unsaved.getAndSet(true)) {
            // A window that is being resized changes its size many times a second.
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, save -> Background.start("memory", save))
                    .execute(this::save);
        }
    }

    @Override
    public void close() {
        save();
    }

    private synchronized void save() {
        if (unsaved.getAndSet(false)) {
            try {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                values.store(bytes, null);
                Disk.replace(file, bytes.toByteArray());
            } catch (IOException e) {
                LoggerFactory.getLogger(Memory.class).warn("Could not save {}", Disk.why(e));
            }
        }
    }
}
