package arcade.core.store;

import arcade.core.home.Disk;
import arcade.core.home.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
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

    private final Connection connection;
    private final boolean lasting;

    private Database(String name, boolean lasting) throws SQLException {
        connection = JDBC.createConnection("jdbc:sqlite:" + name, new Properties());
        this.lasting = lasting;
    }

    static Database open(Path file, Consumer<String> notices) throws SQLException {
        try {
            Disk.folder(Objects.requireNonNull(file.getParent()));
            try {
                return connect(file.toUri().toString(), true);
            } catch (SQLException e) {
                if (!isDamage(e)) {
                    throw e;
                }
                notices.accept(setAside(file));
                return connect(file.toUri().toString(), true);
            }
        } catch (IOException | SQLException | Failure e) {
            String why = e instanceof IOException io ? Disk.why(io) : file + ": " + e.getMessage();
            notices.accept("Scores will not be saved: " + why);
            return connect(":memory:", false);
        }
    }

    static boolean isDamage(SQLException e) {
        return e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                || e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    /** Moves a database and its journal to a name that is not taken, and returns the notice of that. */
    static String setAside(Path file) throws IOException {
        Path aside = file.resolveSibling("damaged-" + Disk.uniqueName() + ".db");
        for (String suffix : List.of("", "-wal", "-shm")) {
            if (Files.exists(Path.of(file + suffix))) {
                Files.move(Path.of(file + suffix), Path.of(aside + suffix));
            }
        }
        return "The score database was damaged. It is set aside as " + aside;
    }

    private static Database connect(String name, boolean lasting) throws SQLException {
        Database database = new Database(name, lasting);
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
        return lasting;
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
