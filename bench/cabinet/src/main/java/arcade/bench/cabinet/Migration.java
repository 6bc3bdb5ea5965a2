package arcade.bench.cabinet;

import arcade.core.store.Plays;
import arcade.core.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Locale;

/** Converting a database of format 1 with many scores, by a thousand players who have a replay each. */
final class Migration {
    private static final Path FORMAT_1 = Path.of("dist/src/test/resources/format-1/arcade.db");
    private static final String RUNS = """
            INSERT INTO runs SELECT i, 'snake', 'P' || (i % 1000), i * 7919 % 4999 * 10, 3600, i * 60000, 'OVER', 1, 1, 0, 1
            FROM n
            """;

    private Migration() {}

    static void measure(Rig rig) throws IOException, SQLException {
        for (int count : new int[] {100_000, 1_000_000}) {
            Player player = rig.player();
            player.forgetRuns();
            Files.copy(FORMAT_1, player.home.database());
            Sql.run(
                    player.home.database(),
                    Sql.numbers(count) + RUNS,
                    Sql.numbers(1000) + "INSERT INTO replays SELECT i, '', zeroblob(2000) FROM n");
            PeakMemory.note(
                    rig,
                    String.format(Locale.ROOT, "Converting %,d scores from format 1", count),
                    player.start("scores", "counter"));
            try (Store store = player.store()) {
                Plays most = store.plays().join().get(0);
                if (most.runs() != count) {
                    throw new IllegalStateException("the conversion left " + most);
                }
            }
        }
    }
}
