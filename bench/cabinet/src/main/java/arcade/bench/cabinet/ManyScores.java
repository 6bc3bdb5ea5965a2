package arcade.bench.cabinet;

import arcade.core.store.Run;
import arcade.core.store.Save;
import arcade.core.store.Store;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A database with many scores of one game, by a thousand players. Scores come in tens, so many are equal. */
final class ManyScores {
    private static final String GAME = "snake";
    private static final String RUNS = """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < COUNT)
            INSERT INTO runs (id, game, player, score, steps, played, state, competes, ranked, rewound, verified)
            SELECT i, 'GAME', 'P' || (i % 1000), i * 7919 % 4999 * 10, 3600, i * 60000, 'OVER', 1, 1, 0, 1 FROM n
            """;

    private ManyScores() {}

    static void measure(Rig rig) throws IOException, SQLException {
        for (int count : new int[] {10_000, 100_000}) {
            String with = " with " + count / 1000 + ",000 scores";
            Player player = new Player(rig.newFolder(), rig.screen);
            try (Store store = player.store()) {
                store.games().join();
                fill(player, count);
                List<Run> all = store.table(GAME, false, count).join();
                Run last = all.get(count - 1);
                rig.report.note(
                        "The menu's queries" + with,
                        "ms",
                        time(() -> store.table(GAME, false, 10).thenCompose(table -> store.suspended(last.player()))));
                Save save = new Save(last, false, "", () -> new byte[2000], true, Map.of(), Map.of());
                rig.report.note("Saving and ranking the worst run" + with, "ms", time(() -> store.saveAndPlace(save)));
                rig.report.note("Judging a run and pruning replays" + with, "ms", time(() -> store.judge(last, true)));
            }
            rig.report.note("`scores`" + with, "ms", player.time("scores"));
            rig.report.note("`scores --json`" + with, "ms", player.time("scores", "--json"));
        }
    }

    private static void fill(Player player, int count) throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + player.home.data().resolve("arcade.db"));
                Statement statement = database.createStatement()) {
            statement.execute("INSERT INTO games VALUES ('" + GAME + "', 0)");
            statement.execute(RUNS.replace("COUNT", String.valueOf(count)).replace("GAME", GAME));
            statement.execute("INSERT INTO replays SELECT id, '', zeroblob(2000) FROM"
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
