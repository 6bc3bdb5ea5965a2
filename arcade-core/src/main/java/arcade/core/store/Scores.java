package arcade.core.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;

/** The queries on score tables. Each game has two: one for clean runs and one for rewound ones. */
final class Scores {
    static final String SELECT =
            "SELECT id, game, player, score, steps, played, state, competes, ranked, rewound, verified,"
                    + " EXISTS (SELECT 1 FROM replays WHERE run = runs.id) FROM runs ";

    private static final int KEPT_REPLAYS = 100;

    private final Database database;
    private final String game;
    private final String better;
    private final String bestFirst;

    Scores(Database database, String game) throws SQLException {
        this.database = database;
        this.game = game;
        boolean lowestWins = !database.query("SELECT 1 FROM games WHERE id = ? AND lowest_wins", row -> true, game)
                .isEmpty();
        better = lowestWins ? " < " : " > ";
        bestFirst = " ORDER BY score " + (lowestWins ? "ASC" : "DESC") + ", played, id ";
    }

    static Run read(ResultSet row) throws SQLException {
        return new Run(
                row.getLong(1),
                row.getString(2),
                row.getString(3),
                row.getLong(4),
                row.getLong(5),
                Instant.ofEpochMilli(row.getLong(6)),
                Run.State.valueOf(row.getString(7)),
                row.getBoolean(8),
                row.getBoolean(9),
                row.getBoolean(10),
                row.getBoolean(11),
                row.getBoolean(12));
    }

    List<Run> table(boolean rewound, int limit) throws SQLException {
        String sql = SELECT + "WHERE ranked AND game = ? AND rewound = ?" + bestFirst + "LIMIT ?";
        return database.query(sql, Scores::read, game, rewound, limit);
    }

    /** Of equal scores, the earlier ranks first. */
    int rank(Run run) throws SQLException {
        String sql = "SELECT 1 + count(*) FROM runs WHERE ranked AND game = ?1 AND rewound = ?2 AND (score" + better
                + "?3 OR (score = ?3 AND (played, id) < (?4, ?5)))";
        long played = run.played().toEpochMilli();
        return database.query(sql, row -> row.getInt(1), game, run.rewound(), run.score(), played, run.id())
                .get(0);
    }

    /** Drops the replays of settled runs that are neither in a table's best hundred nor their player's best. */
    void prune() throws SQLException {
        String best = "(SELECT id FROM runs WHERE ranked AND game = ?1 AND rewound = ";
        database.execute(
                "DELETE FROM replays WHERE run IN (SELECT r.id FROM replays CROSS JOIN runs r ON r.id = run"
                        + " WHERE r.game = ?1 AND r.verified IS NOT NULL"
                        + " AND r.id NOT IN " + best + "0" + bestFirst + "LIMIT ?2)"
                        + " AND r.id NOT IN " + best + "1" + bestFirst + "LIMIT ?2)"
                        + " AND r.id IS NOT " + best + "r.rewound AND player = r.player" + bestFirst + "LIMIT 1))",
                game,
                KEPT_REPLAYS);
    }
}
