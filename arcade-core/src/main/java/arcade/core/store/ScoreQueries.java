package arcade.core.store;

import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The queries on score tables. Of equal scores, the earlier ranks first. */
final class ScoreQueries {
    private static final int KEPT_REPLAYS = 100;
    private static final int LARGE_TABLE = 20_000;
    private static final String IN_TABLE = " (" + ScoreTable.COLUMNS + ") = (?1, ?2, ?3, ?4, ?5, ?6) ";

    private ScoreQueries() {}

    private static String bestFirst(ScoreTable table) {
        return " ORDER BY score " + (table.lowestWins() ? "ASC" : "DESC") + ", played, id ";
    }

    /** Returns the condition for the runs that rank above, or below, the one whose {@link #place} is bound. */
    private static String beside(ScoreTable table, boolean above) {
        String side = above == table.lowestWins() ? "<" : ">";
        // The first comparison by itself is what lets the index be searched.
        return "WHERE ranked AND" + IN_TABLE + "AND score " + side + "= ?7 AND (score <> ?7 OR (played, id) "
                + (above ? "<" : ">") + " (?8, ?9))";
    }

    private static @Nullable Object[] place(RunRecord run) {
        return run.table().values(run.score(), run.played().toEpochMilli(), run.id());
    }

    /** Returns the tables that have scores: by game, and within a game the normal ones first. */
    static List<ScoreTable> tables(Database database) throws SQLException {
        // Each is one search of the index, where DISTINCT would read all of it.
        String next = "SELECT " + ScoreTable.COLUMNS + " FROM runs WHERE ranked AND (" + ScoreTable.COLUMNS
                + ") >= (?1, ?2, ?3, ?4, ?5, ?6 || ' ') ORDER BY " + ScoreTable.COLUMNS + " LIMIT 1";
        Set<ScoreTable> tables = new LinkedHashSet<>();
        for (List<ScoreTable> found = database.query(next, ScoreTable::read, "", 0, "", 0, "", "");
                !found.isEmpty();
                found = database.query(next, ScoreTable::read, found.get(0).values())) {
            if (!tables.add(found.get(0))) {
                throw Database.damage("an index is out of order");
            }
        }
        return tables.stream()
                .sorted(Comparator.comparing(ScoreTable::game)
                        .thenComparingInt(ScoreTable::rules)
                        .thenComparing(ScoreTable::mode)
                        .thenComparingInt(ScoreTable::players)
                        .thenComparing(table -> !table.isNormal()))
                .toList();
    }

    /** No index has the time of a run, and a large table is quicker to search in the order of the file. */
    static List<RunRecord> bestSince(Database database, ScoreTable table, Instant since, int limit)
            throws SQLException {
        boolean large = database.exists(
                "SELECT 1 FROM runs WHERE ranked AND" + IN_TABLE + "LIMIT 1 OFFSET ?7", table.values(LARGE_TABLE));
        String sql = RunQueries.SELECT + (large ? "NOT INDEXED " : "") + "WHERE played >= ?8 AND ranked AND" + IN_TABLE
                + bestFirst(table) + "LIMIT ?7";
        return runs(database, table, sql, table.values(limit, since.toEpochMilli()));
    }

    static List<RunRecord> best(Database database, ScoreTable table, int limit) throws SQLException {
        String sql = RunQueries.SELECT + "WHERE ranked AND" + IN_TABLE + bestFirst(table) + "LIMIT ?7";
        return runs(database, table, sql, table.values(limit));
    }

    static List<RunRecord> below(Database database, RunRecord run, int limit) throws SQLException {
        ScoreTable table = run.table();
        String sql = RunQueries.SELECT + beside(table, false) + bestFirst(table) + "LIMIT " + limit;
        return runs(database, table, sql, place(run));
    }

    static Ranking ranking(Database database, RunRecord run) throws SQLException {
        ScoreTable table = run.table();
        List<RunRecord> top = best(database, table, Ranking.ROWS);
        if (!run.ranked()) {
            return new Ranking(run, 0, Optional.empty(), top);
        }
        String above = beside(table, true);
        int rank = database.query("SELECT 1 + count(*) FROM runs " + above, row -> row.getInt(1), place(run))
                .get(0);
        String nearest = RunQueries.SELECT + above + " ORDER BY score " + (table.lowestWins() ? "DESC" : "ASC")
                + ", played DESC, id DESC LIMIT 1";
        return new Ranking(
                run, rank, runs(database, table, nearest, place(run)).stream().findAny(), top);
    }

    private static List<RunRecord> runs(Database database, ScoreTable table, String sql, @Nullable Object[] values)
            throws SQLException {
        return database.query(sql, row -> RunQueries.read(table, row), values);
    }

    /** Drops the replays of a table's settled runs that are neither in its best hundred nor their player's best. */
    static void prune(Database database, ScoreTable table) throws SQLException {
        String ranked = "(SELECT id FROM runs WHERE ranked AND" + IN_TABLE;
        int dropped = database.update(
                "DELETE FROM replays WHERE run IN (SELECT r.id FROM replays CROSS JOIN runs r ON r.id = run"
                        + " WHERE" + IN_TABLE + "AND r.verified IS NOT NULL AND r.removed IS NULL"
                        + " AND r.id NOT IN " + ranked + bestFirst(table) + "LIMIT ?7)"
                        + " AND r.id IS NOT " + ranked + "AND player = r.player" + bestFirst(table) + "LIMIT 1))",
                table.values(KEPT_REPLAYS));
        if (dropped > 0) {
            database.execute("DELETE FROM chunks WHERE run NOT IN (SELECT run FROM replays)");
        }
    }
}
