package arcade.core.store;

import arcade.core.base.Failure;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The owner's corrections to score tables, and the count of plays. A removed score keeps its row and its replay. */
final class OwnerQueries {
    // Places in a row of Schema.Table.RUNS.
    private static final int PLAYER = 11;
    private static final int RANKED = 13;
    private static final int VERIFIED = 15;
    private static final int REMOVED = 16;

    private OwnerQueries() {}

    static Removal remove(Database database, long run) throws SQLException {
        return remove(database, "id", run, "there is no score " + run + " in any table");
    }

    static Removal reset(Database database, String game) throws SQLException {
        return remove(database, "game", game, "\"" + game + "\" has no scores");
    }

    private static Removal remove(Database database, String column, Object value, String ifNone) throws SQLException {
        List<@Nullable Object[]> rows = rows(database, "ranked AND " + column + " = ?", value);
        if (rows.isEmpty()) {
            throw new Failure(ifNone);
        }
        long latest = database.query("SELECT max(removed) FROM runs", row -> row.getLong(1))
                .get(0);
        long number = Math.max(latest + 1, System.currentTimeMillis());
        for (@Nullable Object[] row : rows) {
            row[RANKED] = false;
            row[REMOVED] = number;
            Schema.Table.RUNS.put(database, row);
        }
        return new Removal(number, String.valueOf(rows.get(0)[0]), rows.size(), String.valueOf(rows.get(0)[PLAYER]));
    }

    /** Takes the number of a removal or the id of a removed score, and returns how many scores are back. */
    static int restore(Database database, long number) throws SQLException {
        List<@Nullable Object[]> rows = rows(database, "removed = ?1 OR (id = ?1 AND removed IS NOT NULL)", number);
        if (rows.isEmpty()) {
            throw new Failure("no removed score has the number " + number);
        }
        for (@Nullable Object[] row : rows) {
            row[RANKED] = true;
            row[REMOVED] = null;
            // The verifier passes over a run while it is not ranked.
            row[VERIFIED] = Objects.equals(row[VERIFIED], 1) ? row[VERIFIED] : null;
            Schema.Table.RUNS.put(database, row);
        }
        return rows.size();
    }

    /** Returns the name that the score had. */
    static String rename(Database database, long run, String name) throws SQLException {
        List<@Nullable Object[]> rows = rows(database, "id = ?", run);
        if (rows.isEmpty()) {
            throw new Failure("there is no score " + run + " in any table");
        }
        @Nullable Object[] row = rows.get(0);
        String before = String.valueOf(row[PLAYER]);
        row[PLAYER] = name;
        Schema.Table.RUNS.put(database, row);
        database.execute("UPDATE seats SET player = ? WHERE run = ? AND seat = 1", name, run);
        return before;
    }

    private static List<@Nullable Object[]> rows(Database database, String condition, Object value)
            throws SQLException {
        return database.query(Schema.Table.RUNS.select() + " WHERE " + condition, Schema.Table.RUNS::read, value);
    }

    static List<Removal> removals(Database database) throws SQLException {
        return database.query(
                "SELECT removed, game, count(*), player FROM runs WHERE removed IS NOT NULL GROUP BY removed ORDER BY removed DESC",
                row -> new Removal(row.getLong(1), Database.text(row, 2), row.getInt(3), Database.text(row, 4)));
    }

    static List<Plays> plays(Database database) throws SQLException {
        return database.query(
                "SELECT game, count(*), sum(steps) FROM runs WHERE category NOT LIKE '%rewound' AND category <> 'imported' GROUP BY game ORDER BY 2 DESC, game",
                row -> new Plays(Database.text(row, 1), row.getInt(2), row.getLong(3)));
    }
}
