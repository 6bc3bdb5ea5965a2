package arcade.core.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.home.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The stamps of JARs whose headers have tried a launch's patience, so that no later launch waits for them. */
final class SlowJars {
    private static final int MAX_REMEMBERED = 1000;

    private final Path file;
    private @Nullable Set<String> stamps;

    SlowJars(Path file) {
        this.file = file;
    }

    boolean contains(@Nullable String stamp) {
        return stamps().contains(stamp);
    }

    void addAll(Collection<String> slow) {
        if (stamps().size() > MAX_REMEMBERED && !stamps().containsAll(slow)) {
            stamps().clear();
        }
        if (stamps().addAll(slow)) {
            try {
                Disk.replace(file, String.join("\n", stamps()).getBytes(UTF_8));
            } catch (IOException e) {
                LoggerFactory.getLogger(SlowJars.class).warn("Could not save {}", Disk.why(e));
            }
        }
    }

    /** Most launches have no JAR to wait for, and never read the file. */
    private Set<String> stamps() {
        if (stamps == null) {
            try {
                stamps = new HashSet<>(Files.readAllLines(file));
            } catch (IOException absent) {
                stamps = new HashSet<>();
            }
        }
        return stamps;
    }
}
