package arcade.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.core.base.Home;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private static final ScoreTable TABLE = ScoreTable.of("game", false);

    @TempDir
    Path folder;

    private Store store;
    private long lastId;
    private int lastRank;

    @BeforeEach
    void open() {
        store = new Store(Home.under(folder), notice -> {
            throw new AssertionError(notice);
        });
    }

    @AfterEach
    void close() {
        store.close();
    }

    private RunRecord save(String player, long score, RunRecord.State state) {
        return save(TABLE, player, score, state);
    }

    private RunRecord save(ScoreTable table, String player, long score, RunRecord.State state) {
        lastId++;
        RunRecord run = new RunRecord(
                lastId, table, player, player, score, 1, Instant.ofEpochSecond(lastId), state, true, true, false, true);
        String jar = "%064x".formatted(lastId);
        Replay replay = new Replay(
                "game",
                jar,
                player,
                false,
                RunStart.fresh(1),
                new InputLog(),
                List.of(),
                new RunStatus(1, score, false, 0),
                0);
        lastRank = store.saveAndRank(Save.whole(run, jar, ReplayFile.encode(replay)))
                .join()
                .rank();
        store.release(run.id());
        return run;
    }

    @Test
    void ofEqualScoresTheEarlierRanksFirst() {
        RunRecord early = save("a", 5, RunRecord.State.OVER);
        RunRecord best = save("b", 9, RunRecord.State.OVER);
        RunRecord late = save("c'); DROP TABLE runs; --", 5, RunRecord.State.OVER);
        assertThat(store.best(TABLE, 10).join()).containsExactly(best, early, late);
        assertThat(lastRank).isEqualTo(3);
        assertThat(store.start(TABLE, Profile.named("a"), 0, true)
                        .join()
                        .orElseThrow()
                        .bestScore())
                .hasValue(9);
    }

    @Test
    void eachRunKnowsTheOneAboveItAndThoseBelowWhicheverScoreWins() {
        for (ScoreTable table : List.of(TABLE, ScoreTable.of("game", true))) {
            LongStream.of(5, 9, 5, 1, 5).forEach(score -> save(table, "a", score, RunRecord.State.OVER));
            List<RunRecord> all = store.best(table, 10).join();

            for (int i = 0; i < all.size(); i++) {
                Ranking place = store.saveAndRank(Save.whole(all.get(i), "", new byte[1]))
                        .join();
                assertThat(place.rank()).isEqualTo(i + 1);
                assertThat(place.above().orElse(null)).isEqualTo(i == 0 ? null : all.get(i - 1));
                assertThat(store.below(all.get(i), 10).join()).isEqualTo(all.subList(i + 1, 5));
            }
        }
    }

    @Test
    void theTablesAreListedOnceByGameWithTheNormalOneFirst() {
        List<ScoreTable> tables = List.of(
                TABLE, ScoreTable.of("game", true), TABLE.imported(), TABLE.rewound(), ScoreTable.of("other", false));
        for (int index : new int[] {4, 2, 0, 3, 1, 0, 2}) {
            save(tables.get(index), "a", index, RunRecord.State.OVER);
        }

        assertThat(store.tables().join()).isEqualTo(tables);
    }

    @Test
    void aLongStatementStopsWhenAskedAndIsNotTakenForDamage() throws SQLException {
        store.check().join();
        try (Database database = Database.inMemory()) {
            database.stopWhen(() -> true);

            assertThatThrownBy(() -> database.exists(
                            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"))
                    .isInstanceOfSatisfying(
                            SQLException.class,
                            e -> assertThat(Database.isDamage(e)).isFalse());
        }
    }

    @Test
    void theBestHundredEachPlayersBestAndSuspendedRunsKeepTheirReplaysAndNoScoreIsDropped() {
        RunRecord suspended = save("strong", 0, RunRecord.State.OPEN);
        save("weak", 1, RunRecord.State.OVER);
        RunRecord weakBest = save("weak", 2, RunRecord.State.OVER);
        for (int score = 10; score < 115; score++) {
            save("strong", score, RunRecord.State.OVER);
        }
        store.unverified().join().forEach(run -> store.judge(run, true).join());

        List<RunRecord> all = store.best(TABLE, 1000).join();
        assertThat(all).hasSize(108);
        assertThat(all.subList(0, 100)).allMatch(RunRecord::hasReplay);
        assertThat(all.subList(100, 108))
                .filteredOn(RunRecord::hasReplay)
                .extracting(RunRecord::id)
                .containsExactly(weakBest.id(), suspended.id());
        assertThat(store.jars().join().orElseThrow()).hasSize(102);
    }

    @Test
    void theEndOfARunIsSignalledHoweverItComes() {
        List<CompletableFuture<List<RunRecord>>> looks = new CopyOnWriteArrayList<>();
        store.whenRunEnds(() -> looks.add(store.unverified()));
        RunRecord suspended = save("a", 1, RunRecord.State.OPEN);
        assertThat(looks).isEmpty();
        save("a", 2, RunRecord.State.OVER);
        store.tables().join();
        store.end(suspended.id());
        store.tables().join();
        assertThat(looks).extracting(look -> look.join().size()).containsExactly(1, 2);
    }

    @Test
    void aWrongQueryIsNotTakenForDamage() {
        Home home = Home.under(folder);
        store.check().join();

        try (DatabaseFile file = new DatabaseFile(home, new Backups(home), notice -> {})) {
            assertThatThrownBy(() -> file.read(database -> database.exists("SELECT 1 FROM nothing")))
                    .hasMessageContaining("query is wrong");
            assertThat(file.keptFiles()).as("no file is kept as damaged").isPresent();
        }
    }

    @Test
    void backupsRotateByTheDayAndKeepTheJarsThatTheyReferTo() throws IOException {
        Path backups = Home.under(folder).backups();
        for (int launch = 1; launch <= 6; launch++) {
            save("a", launch, RunRecord.State.OVER);
            store.close();
            try (Stream<Path> files = Files.list(backups)) {
                for (Path file : files.toList()) {
                    file.toFile()
                            .setLastModified(file.toFile().lastModified()
                                    - Duration.ofHours(13).toMillis());
                }
            }
            open();
        }

        assertThat(backups.toFile().list()).containsExactlyInAnyOrder("arcade-1.db", "arcade-2.db", "arcade-3.db");
        Files.copy(backups.resolve("arcade-3.db"), folder.resolve("arcade.db"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(store.best(TABLE, 10).join()).extracting(RunRecord::score).containsExactly(3L, 2L, 1L);
        assertThat(store.jars().join().orElseThrow()).hasSize(6);
    }

    @Test
    void aSuspendedRunHasOneOwnerAtATime() {
        RunRecord run = save("a", 1, RunRecord.State.OPEN);
        assertThat(store.claim(run.id()).join().end().score()).isOne();
        try (Store other = new Store(Home.under(folder), notice -> {})) {
            assertThat(other.suspended(Profile.named("a")).join()).isEmpty();
            assertThatThrownBy(() -> other.claim(run.id()).join()).hasMessageContaining("another cabinet");
            store.end(run.id());
            store.release(run.id());
            assertThat(store.suspended(Profile.named("a")).join()).containsExactly(run);
        }
    }
}
