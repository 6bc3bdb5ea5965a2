package arcade.core.store;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queries on score tables. Of equal scores, the earlier ranks first. */
final class ScoreQueries {
    private static final int KEPT_REPLAYS = 100;
    private static final String IN_TABLE = " (" + ScoreTable.COLUMNS + ") = (?1, ?2, ?3, ?4, ?5, ?6) ";

    private ScoreQueries() {}

    private static String bestFirst(ScoreTable table) {
        return " ORDER BY score " + (table.lowestWins() ? "ASC" : "DESC") + ", played, id ";
    }

    /** Returns the tables that have scores: by game, and within a game the normal ones first. */
    static List<ScoreTable> tables(Database database) throws SQLException {
        return database.query(
                "SELECT DISTINCT " + ScoreTable.COLUMNS
                        + " FROM runs WHERE ranked ORDER BY game, rules, mode, players, category <> 'normal', category, judging",
                ScoreTable::read);
    }

    static List<RunRecord> bestSince(Database database, ScoreTable table, Instant since, int limit)
            throws SQLException {
        String sql =
                RunQueries.SELECT + "WHERE ranked AND" + IN_TABLE + "AND played >= ?8" + bestFirst(table) + "LIMIT ?7";
        return database.query(sql, row -> RunQueries.read(table, row), table.values(limit, since.toEpochMilli()));
    }

    static List<RunRecord> best(Database database, ScoreTable table, int limit) throws SQLException {
        String sql = RunQueries.SELECT + "WHERE ranked AND" + IN_TABLE + bestFirst(table) + "LIMIT ?7";
        return database.query(sql, row -> RunQueries.read(table, row), table.values(limit));
    }

    static Ranking ranking(Database database, RunRecord run) throws SQLException {
        ScoreTable table = run.table();
        String sql = "SELECT 1 + count(*) FROM runs WHERE ranked AND" + IN_TABLE + "AND (score "
                + (table.lowestWins() ? "<" : ">") + " ?7 OR (score = ?7 AND (played, id) < (?8, ?9)))";
        @Nullable Object[] values = table.values(run.score(), run.played().toEpochMilli(), run.id());
        int rank =
                run.ranked() ? database.query(sql, row -> row.getInt(1), values).get(0) : 0;
        String before = RunQueries.SELECT + "WHERE ranked AND" + IN_TABLE + bestFirst(table) + "LIMIT 1 OFFSET ?7";
        List<RunRecord> above = rank < 2
                ? List.of()
                : database.query(before, row -> RunQueries.read(table, row), table.values(rank - 2));
        return new Ranking(run, rank, above.stream().findAny(), best(database, table, Ranking.ROWS));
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
