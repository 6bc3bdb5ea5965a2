package arcade.bench.cabinet;

import arcade.bench.Samples;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.Save;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * A database with many scores of one game, by a thousand players. Scores come in tens, so many are equal. The worst run
 * is the only one of this week.
 */
final class ManyScores {
    private static final String GAME = "snake";
    private static final String BEST = "QQQQQQ";
    private static final String WORST = "ZZZZZZ";
    private static final String RIGHT = "\033[C";
    private static final String DOWN = "\033[B";
    private static final String RUNS = """
            INSERT INTO runs (id, game, rules, mode, players, category, judging, profile, player, score, steps, played,
                state, competes, ranked, verified)
            SELECT i, '%s', %d, '%s', 1, 'normal', 'highest', 'P' || (i %% 1000), 'P' || (i %% 1000), i * 7919 %% 4999 * 10,
                3600, i * 60000, 'OVER', 1, 1, 1 FROM n
            """;

    private ManyScores() {}

    static void measure(Rig rig, int... counts) throws IOException, SQLException {
        for (int count : counts) {
            String with = String.format(Locale.ROOT, " with %,d scores", count);
            Player player = rig.player();
            ScoreTable table = ScoreTable.of(
                    Objects.requireNonNull(player.plugins().game(GAME)).header());
            fill(player, table, count);
            queries(rig, player, table, with);
            menu(rig, player, with);
            PeakMemory.note(rig, "`scores`" + with, player.start("scores"));
            PeakMemory.note(rig, "`scores --json`" + with, player.start("scores", "--json"));
            PeakMemory.note(rig, "`scores --remove`" + with, player.start("scores", "--remove", count / 2));
        }
    }

    private static void fill(Player player, ScoreTable table, int count) throws SQLException {
        try (Store store = player.store()) {
            store.tables().join();
        }
        Sql.run(
                player.home.database(),
                Sql.numbers(count) + RUNS.formatted(GAME, table.rules(), table.mode()),
                "UPDATE runs SET score = 50000, player = '" + BEST + "' WHERE id = 1",
                "UPDATE runs SET score = -10, player = '" + WORST + "', played = unixepoch() * 1000 WHERE id = 2",
                "INSERT INTO replays SELECT id, '', zeroblob(2000), NULL FROM"
                        + " (SELECT id, max(score) FROM runs GROUP BY player)");
    }

    private static void queries(Rig rig, Player player, ScoreTable table, String with) {
        Instant weekAgo = Instant.now().minus(Duration.ofDays(7));
        try (Store store = player.store()) {
            RunRecord worst = store.bestSince(table, weekAgo, 1).join().get(0);
            Save save = Save.whole(worst, "", new byte[2000]);
            note(
                    rig,
                    "The menu's queries" + with,
                    () -> store.best(table, 10).thenCompose(best -> store.suspended(Profile.named(WORST))));
            note(rig, "Listing the tables" + with, store::tables);
            note(rig, "The week's table" + with, () -> store.bestSince(table, weekAgo, 100));
            note(rig, "Saving and ranking the worst run" + with, () -> store.saveAndRank(save));
            note(rig, "Judging a run and pruning replays" + with, () -> store.judge(worst, true));
        }
    }

    /** The database has changed since its last backup, so it is being checked and copied meanwhile. */
    private static void menu(Rig rig, Player player, String with) throws IOException {
        player.select(GAME);
        double quitting;
        try (Terminal terminal =
                new Terminal(player.arcade("--display", "terminal", "--player", Player.NAME), 80, 24, Map.of())) {
            terminal.expect(BEST);
            rig.report.note(
                    "Launch to the menu's best scores" + with, "ms", terminal.await() - terminal.program.started);
            Clock.pass(500);
            terminal.expect("Period");
            terminal.type(RIGHT + "\r");
            terminal.await();
            Clock.pass(500);
            terminal.expect(WORST);
            double pressed = terminal.type(DOWN + RIGHT);
            rig.report.note("Choosing today's table to its scores" + with, "ms", terminal.await() - pressed);
            quitting = Clock.now();
        }
        rig.report.note("Quitting then" + with, "ms", Clock.now() - quitting);
    }

    private static void note(Rig rig, String measure, Supplier<CompletableFuture<?>> query) {
        Samples times = new Samples();
        for (int i = 0; i < 9; i++) {
            double start = Clock.now();
            query.get().join();
            times.add(Clock.now() - start);
        }
        rig.report.note(measure, "ms", times.median());
    }
}
