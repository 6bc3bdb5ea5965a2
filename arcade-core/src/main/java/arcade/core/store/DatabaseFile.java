package arcade.core.store;

import arcade.core.base.Disk;
import arcade.core.base.Home;
import arcade.core.base.Locks;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * The user's database file. One that is missing, damaged or of an older format is replaced by a {@link Recovery} of it,
 * and kept. Cabinets open, write and replace it under one lock, so none writes to a file that another is replacing.
 */
final class DatabaseFile implements AutoCloseable {
    private static final String DAMAGED = "damaged-";
    private static final String OLDER = "older-format-";

    private final Home home;
    private final Path file;

    /** A finished replacement. If a cabinet is killed while putting it in place, the next completes that. */
    private final Path replacement;

    private final Backups backups;
    private final Consumer<String> notices;
    private @Nullable Database database;
    private Object identity = "";

    DatabaseFile(Home home, Backups backups, Consumer<String> notices) {
        this.home = home;
        this.backups = backups;
        this.notices = notices;
        file = home.database();
        replacement = Path.of(file + ".new");
    }

    <T> T read(Database.Work<T> work) throws IOException, SQLException {
        if (database != null && identity.equals(identity())) {
            try {
                return work.run(database);
            } catch (SQLException e) {
                // It is tried again below, where damage can be repaired.
            }
        }
        return locked(work);
    }

    <T> T write(Database.Work<T> work) throws IOException, SQLException {
        return locked(open -> open.transaction(work));
    }

    private <T> T locked(Database.Work<T> work) throws IOException, SQLException {
        Disk.folder(home.data());
        FileChannel lock = Locks.take(Path.of(file + ".lock"));
        try (lock) {
            try {
                return work.run(connected());
            } catch (SQLException e) {
                if (!Database.isDamage(e)) {
                    throw e;
                } else if (e.getErrorCode() == SQLiteErrorCode.SQLITE_ERROR.code
                        && database != null
                        && Schema.matches(database)) {
                    throw new IllegalStateException("the query is wrong, not the database", e);
                }
                rebuild(true);
                return work.run(connected());
            }
        }
    }

    private Database connected() throws IOException, SQLException {
        if (database != null && identity.equals(identity())) {
            return database;
        }
        close();
        if (Files.exists(replacement)) {
            replace(DAMAGED);
        }
        if (file.toFile().length() == 0 || format() < Schema.VERSION) {
            rebuild(false);
        }
        identity = identity();
        Database opened = Database.open(file);
        try {
            if (!Schema.matches(opened)) {
                throw Database.damage("its schema is damaged");
            }
            opened.execute("PRAGMA busy_timeout = 1000");
            opened.execute("PRAGMA journal_mode = WAL");
            opened.execute("PRAGMA synchronous = FULL");
            // A read makes the log and its index, which SQLite gives the file's permissions but not its group.
            Schema.version(opened);
            Disk.share(Database.log(file));
            Disk.share(Path.of(file + "-shm"));
        } catch (SQLException e) {
            opened.close();
            throw e;
        }
        database = opened;
        return opened;
    }

    /** Returns the file's format, and refuses a newer one. */
    private int format() throws SQLException {
        try (Database peek = Database.readOnly(file)) {
            int format = Schema.version(peek);
            if (format > Schema.VERSION) {
                throw new SQLException("it is from a newer Arcade (format " + format + "), so it is left as it is");
            }
            return format;
        }
    }

    private Object identity() {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return facts.size() == 0 ? "" : Objects.requireNonNullElse(facts.fileKey(), file);
        } catch (IOException gone) {
            return "";
        }
    }

    private void rebuild(boolean knownDamaged) throws IOException, SQLException {
        Path draft = Disk.draftOf(file);
        Recovery recovery;
        try {
            Disk.touch(draft);
            try (Database target = Database.open(draft)) {
                target.execute("PRAGMA journal_mode = MEMORY");
                target.enlargeCache();
                recovery = Recovery.run(target, file, backups.files());
            }
            Files.move(draft, replacement, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        boolean damaged = knownDamaged || recovery.foundDamage();
        boolean existed = Files.exists(file);
        Path kept = replace(damaged ? DAMAGED : OLDER);
        if (damaged) {
            notices.accept("The score database was " + (existed ? "damaged. " : "missing. ") + recovery.summary()
                    + (existed ? " The old file is kept as " + kept.getFileName() : ""));
        }
    }

    /** Puts the replacement in place, and returns the old file's new name. It is closed last, so as not to change it. */
    private Path replace(String prefix) throws IOException {
        Path kept = file.resolveSibling(prefix + Disk.uniqueName() + ".db");
        if (file.getFileSystem().getSeparator().equals("\\")) {
            // Windows cannot move an open file.
            close();
        }
        for (String suffix : List.of("-wal", "-shm", "")) {
            if (Files.exists(Path.of(file + suffix))) {
                Files.move(Path.of(file + suffix), Path.of(kept + suffix));
            }
        }
        Files.move(replacement, file, StandardCopyOption.ATOMIC_MOVE);
        close();
        return kept;
    }

    /** Returns a copy in memory of what can be read, for as long as the file cannot be written. */
    Database copyInMemory() throws SQLException {
        if (Files.exists(file)) {
            try {
                format();
            } catch (SQLException e) {
                if (!Database.isDamage(e)) {
                    throw e;
                }
            }
        }
        Database copy = Database.inMemory();
        try {
            Recovery recovery = Recovery.run(copy, file, backups.files());
            if (recovery.foundDamage()) {
                notices.accept("The score database is damaged. " + recovery.summary());
            }
            return copy;
        } catch (SQLException e) {
            copy.close();
            throw e;
        }
    }

    /** Returns the backups and the files of older formats, or nothing if a damaged file is kept too. */
    Optional<List<Path>> keptFiles() {
        List<Path> kept = new ArrayList<>(backups.files());
        for (String name : Objects.requireNonNullElse(home.data().toFile().list(), new String[0])) {
            if (name.startsWith(DAMAGED) && name.endsWith(".db")) {
                return Optional.empty();
            } else if (name.startsWith(OLDER) && name.endsWith(".db")) {
                kept.add(home.data().resolve(name));
            }
        }
        return Optional.of(kept);
    }

    /** Closes the connection. The next call opens another. */
    @Override
    public void close() {
        if (database != null) {
            database.close();
            database = null;
        }
    }
}
