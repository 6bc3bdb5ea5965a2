package arcade.core.store;

import arcade.core.home.Disk;
import arcade.core.home.Failure;
import arcade.core.home.Locks;
import arcade.runtime.wire.MalformedData;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;
import org.sqlite.SQLiteErrorCode;

/** The connection and the schema. A file that cannot be used is never written over: memory stands in for it. */
final class Database implements AutoCloseable {
    private static final int VERSION = 1;
    private static final List<String> SCHEMA = List.of(
            "CREATE TABLE games (id TEXT PRIMARY KEY, lowest_wins INTEGER NOT NULL)",
            """
            CREATE TABLE runs (
              id INTEGER PRIMARY KEY, game TEXT NOT NULL, player TEXT NOT NULL, score INTEGER NOT NULL,
              steps INTEGER NOT NULL, played INTEGER NOT NULL, state TEXT NOT NULL, competes INTEGER NOT NULL,
              ranked INTEGER NOT NULL, rewound INTEGER NOT NULL, verified INTEGER)\
            """,
            "CREATE INDEX runs_by_score ON runs (game, rewound, score) WHERE ranked",
            "CREATE INDEX runs_by_player ON runs (game, rewound, player, score) WHERE ranked",
            "CREATE INDEX runs_to_verify ON runs (played) WHERE verified IS NULL",
            "CREATE TABLE replays (run INTEGER PRIMARY KEY, jar TEXT NOT NULL, data BLOB NOT NULL)",
            "CREATE TABLE stretches (run INTEGER, steps INTEGER, data BLOB NOT NULL, PRIMARY KEY (run, steps))",
            "CREATE TABLE storage (game TEXT, player TEXT, data BLOB NOT NULL, PRIMARY KEY (game, player))",
            "PRAGMA user_version = " + VERSION);

    /** Makes a value of a result's current row. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Something done with the database. */
    interface Work<T> {
        T run(Database database) throws SQLException;
    }

    private interface Step<T> {
        T run() throws IOException, SQLException;
    }

    private final Connection connection;

    /** Null for the stand-in. */
    private final @Nullable Path file;

    private final Object identity;

    private Database(@Nullable Path file) throws SQLException {
        this.file = file;
        identity = identityOf(file);
        connection =
                JDBC.createConnection("jdbc:sqlite:" + (file == null ? ":memory:" : file.toUri()), new Properties());
    }

    /** Opens the file, or says why it cannot and returns null. One that is damaged is set aside for a new one. */
    static @Nullable Database open(Path file, Consumer<String> notices) {
        try {
            Disk.folder(Objects.requireNonNull(file.getParent()));
            return inTurn(file, () -> openOrReplace(file, notices));
        } catch (IOException | SQLException | Failure e) {
            String why = e instanceof IOException io ? Disk.why(io) : file + ": " + e.getMessage();
            notices.accept("Scores will not be saved: " + why);
            return null;
        }
    }

    /** Returns a database in memory. */
    static Database standIn() throws SQLException {
        return connect(null);
    }

    private static Database openOrReplace(Path file, Consumer<String> notices) throws IOException, SQLException {
        try {
            // SQLite would let everyone read it. Its journal takes after it.
            Disk.touch(file);
            return connect(file);
        } catch (SQLException e) {
            if (!isDamage(e)) {
                throw e;
            }
            moveAside(file, notices);
            Disk.touch(file);
            return connect(file);
        }
    }

    /** Keeps two cabinets from creating the file at once, and one from setting aside what the other has just created. */
    private static <T> T inTurn(Path file, Step<T> step) throws IOException, SQLException {
        FileChannel turn = Locks.take(Path.of(file + ".lock"));
        try (turn) {
            return step.run();
        }
    }

    private static Object identityOf(@Nullable Path file) {
        try {
            return file == null
                    ? ""
                    : Objects.requireNonNullElse(
                            Files.readAttributes(file, BasicFileAttributes.class)
                                    .fileKey(),
                            file);
        } catch (IOException gone) {
            return "";
        }
    }

    /** Says whether its file has been deleted, or set aside by another cabinet. */
    boolean isDisplaced() {
        return !identity.equals(identityOf(file));
    }

    /** Closes a database that has turned out to be damaged, and moves its file away. */
    void setAside(Consumer<String> notices) throws IOException, SQLException {
        Path damaged = Objects.requireNonNull(file);
        inTurn(damaged, () -> {
            boolean displaced = isDisplaced();
            close();
            if (!displaced) {
                moveAside(damaged, notices);
            }
            return true;
        });
    }

    static boolean isDamage(SQLException e) {
        return e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                || e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    /** Moves a database and its journal to a name that is not taken. */
    private static void moveAside(Path file, Consumer<String> notices) throws IOException {
        Path aside = file.resolveSibling("damaged-" + Disk.uniqueName() + ".db");
        for (String suffix : List.of("", "-wal", "-shm")) {
            if (Files.exists(Path.of(file + suffix))) {
                Files.move(Path.of(file + suffix), Path.of(aside + suffix));
            }
        }
        notices.accept("The score database was damaged. It is set aside as " + aside);
    }

    private static Database connect(@Nullable Path file) throws SQLException {
        Database database = new Database(file);
        try {
            database.prepare();
            return database;
        } catch (SQLException | RuntimeException e) {
            database.close();
            throw e;
        }
    }

    private void prepare() throws SQLException {
        execute("PRAGMA busy_timeout = 5000");
        execute("PRAGMA synchronous = FULL");
        int found = version();
        if (found > VERSION) {
            throw new Failure("it is from a newer Arcade (format " + found + "), so it is left as it is");
        } else if (found == 0) {
            execute("PRAGMA journal_mode = WAL");
            transaction(database -> {
                // Another cabinet may have got here first.
                for (String statement : version() == 0 ? SCHEMA : List.<String>of()) {
                    execute(statement);
                }
                return true;
            });
        }
    }

    private int version() throws SQLException {
        return query("PRAGMA user_version", row -> row.getInt(1)).get(0);
    }

    /** Says whether what is written here outlasts the process. */
    boolean isLasting() {
        return file != null;
    }

    <T> T transaction(Work<T> work) throws SQLException {
        execute("BEGIN IMMEDIATE");
        try {
            T result = work.run(this);
            execute("COMMIT");
            return result;
        } catch (SQLException | RuntimeException e) {
            try {
                execute("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    void execute(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = bind(sql, values)) {
            statement.execute();
        }
    }

    <T> List<T> query(String sql, Row<T> reader, Object... values) throws SQLException {
        try (PreparedStatement statement = bind(sql, values);
                ResultSet rows = statement.executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (MalformedData | IllegalArgumentException e) {
            // SQLite keeps no checksums, so damage within a value shows only here.
            throw new SQLException("a row is damaged: " + e.getMessage(), null, SQLiteErrorCode.SQLITE_CORRUPT.code, e);
        }
    }

    private PreparedStatement bind(String sql, Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
