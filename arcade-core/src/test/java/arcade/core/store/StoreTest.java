package arcade.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.core.home.Home;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.Standing;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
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

    private Run save(String player, long score, Run.State state) {
        lastId++;
        Run run = new Run(
                lastId, "game", player, score, 1, Instant.ofEpochSecond(lastId), state, true, true, false, false, true);
        String jar = "%064x".formatted(lastId);
        Replay replay = new Replay(
                "game",
                jar,
                player,
                false,
                RunStart.fresh(1),
                new InputLog(),
                List.of(),
                new Standing(1, score, false, 0),
                0);
        lastRank = store.saveAndPlace(
                        new Save(run, false, jar, () -> ReplayFile.encode(replay), true, Map.of(), Map.of()))
                .join()
                .rank();
        store.release(run.id());
        return run;
    }

    @Test
    void ofEqualScoresTheEarlierRanksFirst() {
        Run early = save("a", 5, Run.State.OVER);
        Run best = save("b", 9, Run.State.OVER);
        Run late = save("c'); DROP TABLE runs; --", 5, Run.State.OVER);
        assertThat(store.table("game", false, 10).join()).containsExactly(best, early, late);
        assertThat(lastRank).isEqualTo(3);
        assertThat(store.start("game", "a", 0).join().bestScore()).hasValue(9);
    }

    @Test
    void theBestHundredEachPlayersBestAndSuspendedRunsKeepTheirReplaysAndNoScoreIsDropped() {
        Run suspended = save("strong", 0, Run.State.OPEN);
        save("weak", 1, Run.State.OVER);
        Run weakBest = save("weak", 2, Run.State.OVER);
        for (int score = 10; score < 115; score++) {
            save("strong", score, Run.State.OVER);
        }
        store.unverified().join().forEach(run -> store.judge(run, true).join());

        List<Run> all = store.table("game", false, 1000).join();
        assertThat(all).hasSize(108);
        assertThat(all.subList(0, 100)).allMatch(Run::hasReplay);
        assertThat(all.subList(100, 108))
                .filteredOn(Run::hasReplay)
                .extracting(Run::id)
                .containsExactly(weakBest.id(), suspended.id());
        assertThat(store.jars().join()).hasSize(102);
    }

    @Test
    void theEndOfARunIsSignalledHoweverItComes() {
        List<CompletableFuture<List<Run>>> looks = new CopyOnWriteArrayList<>();
        store.whenRunEnds(() -> looks.add(store.unverified()));
        Run suspended = save("a", 1, Run.State.OPEN);
        assertThat(looks).isEmpty();
        save("a", 2, Run.State.OVER);
        store.games().join();
        store.end(suspended.id());
        store.games().join();
        assertThat(looks).extracting(look -> look.join().size()).containsExactly(1, 2);
    }

    @Test
    void aSuspendedRunHasOneOwnerAtATime() {
        Run run = save("a", 1, Run.State.OPEN);
        assertThat(store.claim(run.id()).join().end().score()).isOne();
        try (Store other = new Store(Home.under(folder), notice -> {})) {
            assertThat(other.suspended("a").join()).isEmpty();
            assertThatThrownBy(() -> other.claim(run.id()).join()).hasMessageContaining("another cabinet");
            store.end(run.id());
            store.release(run.id());
            assertThat(store.suspended("a").join()).containsExactly(run);
        }
    }
}
