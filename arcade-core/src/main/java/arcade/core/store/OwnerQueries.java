package arcade.core.store;

import arcade.core.base.Failure;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The owner's corrections to score tables, and the count of plays. A removed score keeps its row and its replay. */
final class OwnerQueries {
    // Places in a row of Schema.Table.RUNS.
    private static final int PLAYER = 11;
    private static final int RANKED = 13;
    private static final int VERIFIED = 15;
    private static final int REMOVED = 16;

    private static final int BATCH = 1000;

    private OwnerQueries() {}

    static Removal remove(Database database, long run) throws SQLException {
        return remove(database, "id", run, noSuchScore(run));
    }

    static Removal reset(Database database, String game) throws SQLException {
        return remove(database, "game", game, "\"" + game + "\" has no scores");
    }

    private static Removal remove(Database database, String column, Object value, String ifNone) throws SQLException {
        List<Long> ids = ids(database, "ranked AND " + column + " = ?", value);
        if (ids.isEmpty()) {
            throw new Failure(ifNone);
        }
        long latest = database.query("SELECT max(removed) FROM runs", row -> row.getLong(1))
                .get(0);
        long number = Math.max(latest + 1, System.currentTimeMillis());
        change(database, ids, row -> {
            row[RANKED] = false;
            row[REMOVED] = number;
        });
        RunRecord one = run(database, ids.get(0));
        return new Removal(number, one.game(), ids.size(), one.player());
    }

    /** Takes the number of a removal or the id of a removed score, and returns how many scores are back. */
    static int restore(Database database, long number) throws SQLException {
        List<Long> ids = ids(database, "removed = ?1 OR (id = ?1 AND removed IS NOT NULL)", number);
        if (ids.isEmpty()) {
            throw new Failure("no removed score has the number " + number);
        }
        change(database, ids, row -> {
            row[RANKED] = true;
            row[REMOVED] = null;
            // The verifier passes over a run while it is not ranked.
            row[VERIFIED] = Objects.equals(row[VERIFIED], 1) ? row[VERIFIED] : null;
        });
        return ids.size();
    }

    /** Returns the name that the score had. */
    static String rename(Database database, long run, String name) throws SQLException {
        String before = run(database, run).player();
        change(database, List.of(run), row -> row[PLAYER] = name);
        database.execute("UPDATE seats SET player = ? WHERE run = ? AND seat = 1", name, run);
        return before;
    }

    private static RunRecord run(Database database, long id) throws SQLException {
        return database.query(RunQueries.SELECT + "WHERE id = ?", RunQueries::read, id).stream()
                .findAny()
                .orElseThrow(() -> new Failure(noSuchScore(id)));
    }

    private static String noSuchScore(long id) {
        return "there is no score " + id + " in any table";
    }

    private static List<Long> ids(Database database, String condition, Object value) throws SQLException {
        return database.query("SELECT id FROM runs WHERE " + condition, row -> row.getLong(1), value);
    }

    /** Writes runs again with their new checksums, and holds only a batch of them at a time. */
    private static void change(Database database, List<Long> ids, Consumer<@Nullable Object[]> edit)
            throws SQLException {
        String sql = Schema.Table.RUNS.select() + " WHERE id IN (SELECT value FROM json_each(?))";
        for (int first = 0; first < ids.size(); first += BATCH) {
            String batch =
                    ids.subList(first, Math.min(ids.size(), first + BATCH)).toString();
            for (@Nullable Object[] row : database.query(sql, Schema.Table.RUNS::read, batch)) {
                edit.accept(row);
                Schema.Table.RUNS.put(database, row);
            }
        }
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
