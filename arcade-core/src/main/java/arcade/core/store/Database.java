package arcade.core.store;

import arcade.runtime.wire.MalformedData;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.sqlite.JDBC;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteErrorCode;

/** A connection to SQLite. One thread. */
final class Database implements AutoCloseable {
    /** Makes a value of a result's current row. What it finds malformed counts as damage. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Something done with the database. */
    interface Work<T> {
        T run(Database database) throws SQLException;
    }

    /** How many of SQLite's instructions pass between two looks at whether to stop. */
    private static final int INSTRUCTIONS_PER_LOOK = 10_000;

    private final Connection connection;
    /** The last update stays prepared, as a conversion repeats one for every row. */
    private @Nullable PreparedStatement lastUpdate;

    private String lastUpdateSql = "";

    private Database(String address) throws SQLException {
        Properties options = new Properties();
        // The driver would run a query after every insert.
        options.setProperty("jdbc.get_generated_keys", "false");
        connection = JDBC.createConnection("jdbc:sqlite:" + address, options);
    }

    static Database inMemory() throws SQLException {
        return new Database(":memory:");
    }

    /** Opens a file that exists. */
    static Database open(Path file) throws SQLException {
        return open(file.toUri(), "mode=rw");
    }

    /** Opens a file without changing it. Without a write-ahead log to read, that needs no room and no lock. */
    static Database readOnly(Path file) throws SQLException {
        return open(file.toUri(), log(file).toFile().length() == 0 ? "immutable=1" : "mode=ro");
    }

    /** Java makes the server of a Windows share the URI's authority, which SQLite rejects: https://sqlite.org/uri.html */
    static Database open(URI file, String query) throws SQLException {
        String address = file.getRawAuthority() == null ? file.toString() : "file://" + file.getRawSchemeSpecificPart();
        return new Database(address + "?" + query);
    }

    /** Returns the write-ahead log of a database file. */
    static Path log(Path file) {
        return Path.of(file + "-wal");
    }

    static SQLException damage(String what) {
        return new SQLException(what, null, SQLiteErrorCode.SQLITE_CORRUPT.code);
    }

    static boolean isDamage(SQLException e) {
        // A damaged header or schema gives the general error, such as "no such column".
        return e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                || e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code
                || e.getErrorCode() == SQLiteErrorCode.SQLITE_TOOBIG.code
                || e.getErrorCode() == SQLiteErrorCode.SQLITE_ERROR.code;
    }

    /** Returns a column that is never null in a sound row. */
    static String text(ResultSet row, int column) throws SQLException {
        String text = row.getString(column);
        if (text == null) {
            throw damage("a value is missing");
        }
        return text;
    }

    /** Returns the first columns of a row. */
    static @Nullable Object[] values(ResultSet row, int count) throws SQLException {
        @Nullable Object[] values = new Object[count];
        for (int i = 0; i < count; i++) {
            values[i] = row.getObject(i + 1);
        }
        return values;
    }

    /** Lets SQLite cache up to 64 MB, for work that goes through all of an index in another order than its own. */
    void enlargeCache() throws SQLException {
        execute("PRAGMA cache_size = -65536");
    }

    /** Has a long statement fail as soon as a condition holds. */
    void stopWhen(BooleanSupplier stopped) throws SQLException {
        ProgressHandler.setHandler(connection, INSTRUCTIONS_PER_LOOK, new ProgressHandler() {
            @Override
            protected int progress() {
                return stopped.getAsBoolean() ? 1 : 0;
            }
        });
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

    void execute(String sql, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values).execute();
        }
    }

    /** Returns how many rows a statement changed. */
    int update(String sql, @Nullable Object... values) throws SQLException {
        if (lastUpdate == null || !sql.equals(lastUpdateSql)) {
            closeLastUpdate();
            lastUpdate = connection.prepareStatement(sql);
            lastUpdateSql = sql;
        }
        try {
            return bind(lastUpdate, values).executeUpdate();
        } catch (SQLException e) {
            // The driver may have finalized it.
            closeLastUpdate();
            throw e;
        }
    }

    private void closeLastUpdate() throws SQLException {
        PreparedStatement last = lastUpdate;
        lastUpdate = null;
        if (last != null) {
            last.close();
        }
    }

    <T> List<T> query(String sql, Row<T> reader, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet rows = bind(statement, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (MalformedData | IllegalArgumentException e) {
            throw damage("a row is damaged: " + e.getMessage());
        }
    }

    boolean exists(String sql, @Nullable Object... values) throws SQLException {
        return !query(sql, row -> true, values).isEmpty();
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            LoggerFactory.getLogger(Database.class).warn("Could not close the database", e);
        }
    }
}
