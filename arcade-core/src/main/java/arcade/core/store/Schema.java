package arcade.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The tables of format 2. docs/owners/storage.md describes them. */
final class Schema {
    static final int VERSION = 2;

    /** As SQLite keeps them, so that a file's can be compared. Together they must fit in the first page. */
    private static final List<String> STATEMENTS = List.of(
            "CREATE TABLE profiles (id TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE, preferences TEXT NOT NULL,"
                    + " checksum INTEGER) STRICT",
            "CREATE TABLE identities (identity TEXT PRIMARY KEY, profile TEXT NOT NULL, checksum INTEGER) STRICT",
            "CREATE TABLE runs (game TEXT NOT NULL, rules INTEGER NOT NULL, mode TEXT NOT NULL,"
                    + " players INTEGER NOT NULL, category TEXT NOT NULL, judging TEXT NOT NULL,"
                    + " id INTEGER PRIMARY KEY, score INTEGER NOT NULL, steps INTEGER NOT NULL,"
                    + " played INTEGER NOT NULL, profile TEXT NOT NULL, player TEXT NOT NULL,"
                    + " competes INTEGER NOT NULL, ranked INTEGER NOT NULL,"
                    + " state TEXT NOT NULL CHECK (state IN ('OPEN', 'LEFT', 'OVER', 'FAULT')),"
                    + " verified INTEGER, removed INTEGER,"
                    + " checksum INTEGER) STRICT",
            "CREATE INDEX runs_by_score ON runs (" + ScoreTable.COLUMNS + ", score) WHERE ranked",
            "CREATE INDEX runs_by_player ON runs (" + ScoreTable.COLUMNS + ", player, score) WHERE ranked",
            "CREATE INDEX runs_to_verify ON runs (played) WHERE verified IS NULL",
            "CREATE TABLE seats (run INTEGER, seat INTEGER, profile TEXT NOT NULL, player TEXT NOT NULL,"
                    + " score INTEGER, won INTEGER, checksum INTEGER, PRIMARY KEY (run, seat)) STRICT",
            "CREATE TABLE replays (run INTEGER PRIMARY KEY, jar TEXT NOT NULL, data BLOB NOT NULL,"
                    + " checksum INTEGER) STRICT",
            "CREATE TABLE chunks (run INTEGER, steps INTEGER, data BLOB NOT NULL, checksum INTEGER,"
                    + " PRIMARY KEY (run, steps)) STRICT",
            "CREATE TABLE progress (game TEXT, profile TEXT, data BLOB NOT NULL, checksum INTEGER,"
                    + " PRIMARY KEY (game, profile)) STRICT",
            "CREATE TABLE conflicts (game TEXT NOT NULL, profile TEXT NOT NULL, data BLOB NOT NULL,"
                    + " run INTEGER PRIMARY KEY, checksum INTEGER) STRICT");

    /** SQLite has no checksums, so each row has one over its first columns, which no UPDATE may change. */
    enum Table {
        PROFILES("id, name, preferences", 1),
        IDENTITIES("identity, profile", 2),
        RUNS(
                ScoreTable.COLUMNS
                        + ", id, score, steps, played, profile, player, competes, ranked, state, verified, removed",
                14),
        SEATS("run, seat, profile, player, score, won", 3),
        REPLAYS("run, jar, data", 3),
        CHUNKS("run, steps, data", 3),
        PROGRESS("game, profile, data", 3),
        CONFLICTS("game, profile, data, run", 3);

        private final String columns;
        private final int width;
        private final int checked;

        Table(String columns, int checked) {
            this.columns = columns;
            this.checked = checked;
            width = columns.split(",", -1).length;
        }

        /** Returns the start of a query whose rows {@link #read} takes. */
        String select() {
            return "SELECT " + columns + ", checksum, rowid FROM " + name();
        }

        /** Returns a row's values, or throws an {@link IllegalArgumentException} if they are damaged. */
        @Nullable
        Object[] read(ResultSet row) throws SQLException {
            @Nullable Object[] values = Database.values(row, width);
            // A row that was added by other means has none.
            if (row.getObject(width + 1) != null && row.getLong(width + 1) != checksum(values)) {
                throw new IllegalArgumentException("its checksum is wrong");
            }
            return values;
        }

        /** Writes a row, in place of any with its key. */
        void put(Database database, @Nullable Object... values) throws SQLException {
            insert(database, "REPLACE", values);
        }

        /** Writes a row unless its key is taken or a constraint refuses it, and says whether it did. */
        boolean add(Database database, @Nullable Object... values) throws SQLException {
            return insert(database, "IGNORE", values);
        }

        private boolean insert(Database database, String onConflict, @Nullable Object[] values) throws SQLException {
            @Nullable Object[] row = Arrays.copyOf(values, width + 1);
            row[width] = checksum(values);
            return database.update(
                            "INSERT OR " + onConflict + " INTO " + name() + " VALUES (?" + ", ?".repeat(width) + ")",
                            row)
                    > 0;
        }

        private long checksum(@Nullable Object[] values) {
            CRC32C crc = new CRC32C();
            for (int i = 0; i < checked; i++) {
                Object value = values[i] instanceof Boolean flag ? Integer.valueOf(flag ? 1 : 0) : values[i];
                crc.update(
                        value instanceof byte[] blob
                                ? blob
                                : String.valueOf(value).getBytes(UTF_8));
                crc.update(0);
            }
            return crc.getValue();
        }
    }

    private Schema() {}

    static void create(Database database) throws SQLException {
        for (String statement : STATEMENTS) {
            database.execute(statement);
        }
        database.execute("PRAGMA user_version = " + VERSION);
    }

    static int version(Database database) throws SQLException {
        return database.query("PRAGMA user_version", row -> row.getInt(1)).get(0);
    }

    /** Says whether a database has all the tables and indexes, as they should be. */
    static boolean matches(Database database) throws SQLException {
        return new HashSet<>(database.query("SELECT sql FROM sqlite_schema", row -> String.valueOf(row.getString(1))))
                .containsAll(STATEMENTS);
    }

    /** Reads a whole database of any format, and says whether SQLite finds it sound. */
    static boolean passesIntegrityCheck(Database database) throws SQLException {
        return database.query("PRAGMA integrity_check(1)", row -> "ok".equals(row.getString(1)))
                .get(0);
    }

    /** Reads a whole database, and throws if it is damaged. A settled run is checked by its indexes alone. */
    static void check(Database database) throws SQLException {
        if (!matches(database) || !passesIntegrityCheck(database)) {
            throw Database.damage("it fails the integrity check");
        }
        database.query(Table.RUNS.select() + " WHERE verified IS NULL", row -> Table.RUNS.read(row).length);
        for (Table table : List.of(Table.REPLAYS, Table.CHUNKS, Table.PROGRESS, Table.CONFLICTS)) {
            database.query(table.select(), row -> table.read(row).length);
        }
    }
}
