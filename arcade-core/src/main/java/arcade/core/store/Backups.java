package arcade.core.store;

import arcade.core.base.Disk;
import arcade.core.base.Home;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Up to three checked copies of the database: the latest, and two older ones that are a day or more apart. */
final class Backups {
    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    private final Path database;
    private final Path folder;
    private final List<Path> newestFirst;

    Backups(Home home) {
        database = home.database();
        folder = home.backups();
        newestFirst =
                List.of(folder.resolve("arcade-1.db"), folder.resolve("arcade-2.db"), folder.resolve("arcade-3.db"));
    }

    /** Returns those that exist, newest first. */
    List<Path> files() {
        return newestFirst.stream().filter(Files::exists).toList();
    }

    /** Says whether the database has been written since the latest backup. */
    boolean isDue() {
        File log = Database.log(database).toFile();
        long written = Math.max(database.toFile().lastModified(), log.length() == 0 ? 0 : log.lastModified());
        return written >= newestFirst.get(0).toFile().lastModified();
    }

    /** Copies a database that has just passed its check. */
    void make(Database source) throws IOException, SQLException {
        FileTime began = FileTime.from(Instant.now());
        Path draft = Disk.draftOf(Disk.folder(folder).resolve("arcade"));
        try {
            Disk.touch(draft);
            source.execute("VACUUM INTO ?", draft.toString());
            Files.setLastModifiedTime(draft, began);
            Disk.sync(draft);
            rotate();
            Files.move(draft, newestFirst.get(0), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void rotate() throws IOException {
        long lead = newestFirst.get(0).toFile().lastModified()
                - newestFirst.get(1).toFile().lastModified();
        for (int i = newestFirst.size() - 1; i > 0 && lead >= DAY_MILLIS; i--) {
            if (Files.exists(newestFirst.get(i - 1))) {
                Files.move(newestFirst.get(i - 1), newestFirst.get(i), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }
}
