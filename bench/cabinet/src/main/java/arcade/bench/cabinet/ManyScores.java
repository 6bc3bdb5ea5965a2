package arcade.bench.cabinet;

import arcade.bench.Samples;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.Save;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A database with many scores of one game, by a thousand players. Scores come in tens, so many are equal. */
final class ManyScores {
    private static final String GAME = "snake";
    private static final String RUNS = """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < COUNT)
            INSERT INTO runs (id, game, rules, mode, players, category, judging, profile, player, score, steps, played,
                state, competes, ranked, verified)
            SELECT i, 'GAME', RULES, 'MODE', 1, 'normal', 'highest', 'P' || (i % 1000), 'P' || (i % 1000), i * 7919 % 4999 * 10,
                3600, i * 60000, 'OVER', 1, 1, 1 FROM n
            """;

    private ManyScores() {}

    static void measure(Rig rig) throws IOException, SQLException {
        for (int count : new int[] {10_000, 100_000}) {
            String with = " with " + count / 1000 + ",000 scores";
            Player player = new Player(rig.newFolder(), rig.screen);
            try (Store store = player.store()) {
                store.tables().join();
                ScoreTable table = ScoreTable.of(
                        Objects.requireNonNull(player.plugins().game(GAME)).header());
                fill(player, table, count);
                List<RunRecord> all = store.best(table, count).join();
                RunRecord last = all.get(count - 1);
                rig.report.note(
                        "The menu's queries" + with,
                        "ms",
                        time(() -> store.best(table, 10)
                                .thenCompose(best -> store.suspended(Profile.named(last.player())))));
                Save save = Save.whole(last, "", new byte[2000]);
                rig.report.note("Saving and ranking the worst run" + with, "ms", time(() -> store.saveAndRank(save)));
                rig.report.note("Judging a run and pruning replays" + with, "ms", time(() -> store.judge(last, true)));
            }
            rig.report.note("`scores`" + with, "ms", player.time("scores"));
            rig.report.note("`scores --json`" + with, "ms", player.time("scores", "--json"));
        }
    }

    private static void fill(Player player, ScoreTable table, int count) throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + player.home.data().resolve("arcade.db"));
                Statement statement = database.createStatement()) {

            statement.execute(RUNS.replace("COUNT", String.valueOf(count))
                    .replace("GAME", GAME)
                    .replace("RULES", String.valueOf(table.rules()))
                    .replace("MODE", table.mode()));
            statement.execute("INSERT INTO replays SELECT id, '', zeroblob(2000), NULL FROM"
                    + " (SELECT id, max(score) FROM runs GROUP BY player)");
        }
    }

    private static double time(Supplier<CompletableFuture<?>> query) {
        Samples times = new Samples();
        for (int i = 0; i < 9; i++) {
            double start = Clock.now();
            query.get().join();
            times.add(Clock.now() - start);
        }
        return times.median();
    }
}
