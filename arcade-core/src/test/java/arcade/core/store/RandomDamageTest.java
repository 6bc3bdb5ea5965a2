package arcade.core.store;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.base.Home;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages random pages and bytes of a filled database, with and without its backup. */
class RandomDamageTest {
    private static final int PAGE = 4096;
    private static final List<String> GAMES = List.of("alpha", "beta", "gamma");

    @TempDir
    static Path folder;

    private static final Set<RunRecord> RUNS = new HashSet<>();
    private static final Set<String> JARS = new HashSet<>();
    private static Home filled;

    @BeforeAll
    static void fill() {
        filled = Home.under(folder.resolve("filled"));
        Random random = new Random(1);
        try (Store store = new Store(filled, notice -> {})) {
            for (int i = 0; i < 300; i++) {
                String game = GAMES.get(i % 3);
                String player = "player" + i % 7;
                RunRecord run = new RunRecord(
                        random.nextLong(1, 1L << 53),
                        ScoreTable.of(game, i % 3 == 0),
                        player,
                        player,
                        i,
                        1,
                        Instant.ofEpochSecond(i),
                        RunRecord.State.OVER,
                        true,
                        true,
                        false,
                        true);
                String jar = "%064x".formatted(i);
                Replay replay = new Replay(
                        game,
                        jar,
                        player,
                        false,
                        RunStart.fresh(i),
                        new InputLog(),
                        List.of(),
                        new RunStatus(1, i, true, 0),
                        0);
                var unused = store.save(new Save(
                        run,
                        List.of(Profile.named(player)),
                        Optional.empty(),
                        Save.Kind.WHOLE,
                        jar,
                        () -> ReplayFile.encode(replay),
                        new Save.Progress(Map.of(), progressOf(game, player), run.id())));
                RUNS.add(run);
                JARS.add(jar);
            }
        }
    }

    private static Map<String, String> progressOf(String game, String player) {
        return Map.of("notes", (game + player).repeat(20));
    }

    private static byte[] damage(byte[] bytes, Random random) {
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int page = PAGE * (random.nextInt(8) == 0 ? 0 : random.nextInt(bytes.length / PAGE));
            switch (random.nextInt(5)) {
                case 0 -> Arrays.fill(bytes, page, page + PAGE, (byte) 0);
                case 1 -> System.arraycopy(bytes, PAGE * random.nextInt(bytes.length / PAGE), bytes, page, PAGE);
                case 2 -> bytes[page + random.nextInt(120)] = (byte) random.nextInt();
                case 3 -> bytes[page + random.nextInt(PAGE)] ^= (byte) (1 << random.nextInt(8));
                default -> random.ints(30, page, page + PAGE).forEach(at -> bytes[at] = (byte) random.nextInt());
            }
        }
        return random.nextInt(10) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingCrashesIsLostInSilenceOrLosesItsJar(int seed) throws IOException {
        Path data = Files.createDirectories(folder.resolve("home" + seed));
        Home home = new Home(data, data, filled.cache());
        Files.write(home.database(), damage(Files.readAllBytes(filled.database()), new Random(seed * 7919L)));
        boolean backedUp = seed % 2 == 0;
        if (backedUp) {
            Files.copy(
                    filled.backups().resolve("arcade-1.db"),
                    Files.createDirectory(home.backups()).resolve("arcade-1.db"));
        }
        List<String> notices = new CopyOnWriteArrayList<>();

        try (Store store = new Store(home, notices::add)) {
            store.startBackups().join();
            List<RunRecord> runs = store.tables().join().stream()
                    .flatMap(table -> store.best(table, 1000).join().stream())
                    .toList();
            boolean unread = notices.stream().anyMatch(notice -> notice.contains("newer Arcade"));
            boolean whole = notices.isEmpty() || (backedUp && !unread);

            assertThat(runs.stream().map(RandomDamageTest::entry))
                    .isSubsetOf(RUNS.stream().map(RandomDamageTest::entry).toList());
            assertThat(runs).as("%s", notices).hasSizeGreaterThanOrEqualTo(whole ? RUNS.size() : 0);
            for (RunRecord run : runs) {
                assertThat(run.hasReplay() || !whole).isTrue();
                assertThat(!run.hasReplay()
                                || store.replay(run.id()).join().end().score() == run.score())
                        .isTrue();
            }
            for (String game : GAMES) {
                assertThat(store.progress(game, "player1").join())
                        .isIn(progressOf(game, "player1"), whole ? null : Map.of());
            }
            assertThat(store.jars().join().orElse(JARS))
                    .as("the JARs that are spared")
                    .containsAll(JARS);
        }
    }

    /** Leaves out the replay, which has a row of its own. */
    private static List<Object> entry(RunRecord run) {
        return List.of(run.id(), run.table(), run.player(), run.score(), run.steps(), run.played());
    }

    @Test
    void zeroedPagesOfRunsCostOnlyTheirOwnRows() throws IOException, SQLException {
        Path data = Files.createDirectories(folder.resolve("one page"));
        Home home = new Home(data, data, filled.cache());
        byte[] bytes = Files.readAllBytes(filled.database());
        List<List<Integer>> leaves;
        try (Database database = Database.readOnly(filled.database())) {
            leaves = database.query(
                    "SELECT pageno, ncell FROM dbstat WHERE name = 'runs' AND pagetype = 'leaf' ORDER BY path",
                    row -> List.of(row.getInt(1), row.getInt(2)));
        }
        int lost = 0;
        for (List<Integer> leaf : List.of(leaves.get(0), leaves.get(2), leaves.get(4))) {
            Arrays.fill(bytes, PAGE * (leaf.get(0) - 1), PAGE * leaf.get(0), (byte) 0);
            lost += leaf.get(1);
        }
        Files.write(home.database(), bytes);
        List<String> notices = new ArrayList<>();

        try (Store store = new Store(home, notices::add)) {
            store.check().join();
        }

        assertThat(notices).singleElement().asString().contains(" " + (RUNS.size() - lost) + " scores are recovered.");
    }
}
