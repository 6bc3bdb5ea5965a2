package arcade.core.author.dev;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Background;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** What a game has stored under {@code dev}. It is a file for each project, apart from any player's progress. */
public final class DevStorage implements AutoCloseable {
    private final Path file;
    private final Queue<String> problems = new ConcurrentLinkedQueue<>();
    private final Background background = new Background();
    private final ScheduledExecutorService saver = background.queue("dev storage");
    private volatile Map<String, String> values;
    private Map<String, String> saved;

    private DevStorage(Path file, Map<String, String> saved) {
        this.file = file;
        this.saved = saved;
        values = saved;
        var unused = saver.scheduleWithFixedDelay(this::save, 1, 1, TimeUnit.SECONDS);
    }

    /** Returns the file in a folder for a project's game. */
    public static Path fileOf(Path folder, Path project, Optional<String> game) throws IOException {
        String key = project.toRealPath() + "\n" + game.orElse("");
        return folder.resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + ".properties");
    }

    /** Reads the file, if it is there. Changes are saved to it every second, and at the end. */
    public static DevStorage open(Path file) throws IOException {
        Properties stored = new Properties();
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                stored.load(in);
            } catch (IllegalArgumentException e) {
                throw new Failure(file + " is damaged; --clear-storage starts without it", e);
            }
        }
        return new DevStorage(
                file, stored.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, stored::getProperty)));
    }

    Map<String, String> get() {
        return values;
    }

    /** Takes a map that will not change. */
    void set(Map<String, String> latest) {
        values = latest;
    }

    /** Returns, once, why a save has failed. */
    Optional<String> takeProblem() {
        return Optional.ofNullable(problems.poll());
    }

    private synchronized void save() {
        Map<String, String> latest = values;
        if (latest.equals(saved)) {
            return;
        }
        saved = latest;
        Properties stored = new Properties();
        stored.putAll(latest);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            stored.store(bytes, "A game's storage under arcade dev");
            Disk.replace(file, bytes.toByteArray());
        } catch (IOException e) {
            problems.add("The game's storage could not be saved: " + Disk.why(e));
        }
    }

    @Override
    public void close() {
        // Closing the threads would interrupt a write.
        saver.shutdown();
        save();
        background.close();
    }
}
