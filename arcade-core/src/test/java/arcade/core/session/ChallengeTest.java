package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.ManualClock;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.fixtures.User;
import arcade.core.store.RunRecord;
import arcade.core.store.Save;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChallengeTest extends InProcessTest {
    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
    }

    private static Player score(Player player, int points) {
        player.await("POINTS 0(?s)(?!.*GAME OVER)");
        for (int i = 0; i < points; i++) {
            player.tap(Key.SPACE);
        }
        return player.tap(Key.X);
    }

    private static RunStart startOf(Player player) {
        return player.host.runs().get(0).replay().start();
    }

    @Test
    void theDailyChallengeIsTheSameForEverybodyUntilTheDayEndsAndTouchesNoProgress() throws IOException {
        User stranger = new User(folder.resolve("stranger"));
        stranger.bundled.add(user.lib());
        RunStart theirs;
        try (Player player = stranger.player()) {
            player.act("DAILY").await("DAILY CHALLENGE 2030-05-17");
            theirs = startOf(player);
        }
        try (Player player = user.player()) {
            score(player.load("counter"), 2).await("RANK 1");
            player.load("counter").await("VISIT 2");
            player.tap(Key.ESCAPE).choose("Menu").act("DAILY").await("VISIT 1");
            assertThat(startOf(player)).isEqualTo(theirs).isEqualTo(RunStart.fresh(theirs.seed()));
            player.tap(Key.SPACE, Key.ESCAPE).choose("Menu").act("CONTINUE").await("(?s)POINTS 1.*PAUSED");
            player.tap(Key.X).await("RANK 1 of daily runs");

            ((ManualClock) player.host.clock()).passDay();
            player.tap(Key.F5).await("DAILY CHALLENGE 2030-05-18");
            assertThat(startOf(player).seed()).isNotEqualTo(theirs.seed());
            player.load("counter").await("VISIT 3");
            assertThat(user.awaitVerified("counter", 2))
                    .extracting(run -> run.table().day())
                    .containsExactly("", "2030-05-17");
        }
    }

    @Test
    void aRaceStartsAsItsReplayDidShowsItsScoreAndStoresNothing() {
        try (Player player = user.player().play("counter")) {
            RunStart start = startOf(player);
            player.tap(Key.SPACE).runUntil("STEP 3\\d\\d");
            player.tap(Key.SPACE).runUntil("STEP 6\\d\\d");
            player.tap(Key.X).await("RANK 1");
            player.tap(Key.ESCAPE).act("SCORES").choose("1  ").choose("Race it").await(" 1 · You 0");
            assertThat(startOf(player)).isEqualTo(start);
            player.runUntil(" 2 · You 0");
            player.tap(Key.F5).await(" [01] · You 0");
            score(player, 5).await("(?s)3 ahead of .*not ranked");
            player.load("counter").await("VISIT 2");
        }
        assertThat(user.stored("counter")).hasSize(1);
    }

    @Test
    void gameOverGivesTheGapAndCelebratesOnlyARecord() {
        try (Player player = user.player()) {
            score(player.load("counter"), 4).await("RANK 1");
            score(player.tap(Key.F5), 1).await("3 behind your run at rank 1");
            assertThat(player.pass(100).screen()).doesNotContain("NEW");
            score(player.tap(Key.F5), 1).await("Level with");
            score(player.tap(Key.F5), 6).await("(?s)2 ahead of your previous best.*NEW\nBEST");
        }
    }

    @Test
    void aPeriodLeavesOutOlderScores() {
        try (Store store = user.store()) {
            RunRecord old = new RunRecord(
                    1,
                    ScoreTable.of("counter", false),
                    "Old",
                    "Old",
                    99,
                    1,
                    Instant.now().minus(Duration.ofDays(8)),
                    RunRecord.State.OVER,
                    true,
                    true,
                    false,
                    false);
            store.save(Save.whole(old, "", new byte[0])).join();
        }
        try (Player player = user.player()) {
            score(player.load("counter"), 1).await("RANK 2");
            player.tap(Key.ESCAPE).act("SCORES").await("(?s)all time.* 1  Old");
            player.choose("Period").await("(?s)today.* 1  (?!Old)");
            player.choose("Period").await("(?s)this week.* 1  (?!Old)");
        }
    }
}
