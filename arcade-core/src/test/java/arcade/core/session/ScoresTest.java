package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.settings.Settings;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Only play on the installed game adds to its tables, and nothing takes from them. */
class ScoresTest extends InProcessTest {

    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
        installSaver();
    }

    private void score(int... points) {
        try (Player player = user.player()) {
            for (int each : points) {
                player.load("counter").await("POINTS 0(?s)(?!.*GAME OVER)");
                for (int i = 0; i < each; i++) {
                    player.tap(Key.SPACE);
                }
                player.tap(Key.X).await("RANK");
            }
            Await.until("the verdicts", () -> user.stored("counter").stream().allMatch(RunRecord::verified));
        }
    }

    @Test
    void aVersionWithTheOtherOrderGetsItsOwnTableAndTheEarlierCanStillBeWatched() throws IOException {
        score(1, 3);
        install(PluginJar.counter("\"Counter\")", "\"Counter\").withLowestScoreWins()"));
        score(2);

        assertThat(user.stored("counter"))
                .extracting(RunRecord::score, run -> run.table().lowestWins())
                .containsExactly(tuple(3L, false), tuple(1L, false), tuple(2L, true));
        try (Player player = user.player()) {
            player.act("SCORES").await(" 1  .* 2 ✓");
            player.tap(Key.RIGHT, Key.RIGHT, Key.RIGHT).await("(?s)earlier rules.* 1  .* 3 ✓");
            player.choose("1  ").choose("Watch").runUntil("(?s)POINTS 3.*END");
        }
    }

    private List<Long> suspendedScores() {
        return user.stored("counter").stream()
                .filter(run -> run.state() == RunRecord.State.OPEN)
                .map(RunRecord::score)
                .toList();
    }

    @Test
    void onlyATenthSuspendedRunEndsTheOldest() {
        try (Player player = user.player()) {
            for (int visit = 1; visit <= 9; visit++) {
                player.load("counter").await("VISIT " + visit);
                player.tap(visit == 1 ? Key.UP : Key.SPACE).pass(10);
            }
            player.load("counter").await("VISIT 10");
            player.tap(Key.F5).await("VISIT 11");
            player.tap(Key.X).await("RANK");
            player.tap(Key.F5).await("VISIT 12");
        }
        assertThat(suspendedScores()).hasSize(9).contains(0L);

        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).await("POINTS 1");
            player.tap(Key.ESCAPE).choose("Menu").await("The oldest of your suspended runs has been ended");
        }
        assertThat(suspendedScores()).hasSize(9).containsOnly(1L);
    }

    @Test
    void passingThroughGamesWithoutPlayingLeavesNoEntry() {
        try (Player player = user.player().play("counter")) {
            player.runUntil("STEP \\d\\d\\d");
            player.frame(1, Event.mouseMove(5, 5)).tap(Key.F3).await("LEVEL 0");
            player.down(Key.LEFT_SHIFT)
                    .frame(1, Event.key(Key.F3, Action.PRESS).withModifiers(true, false, false))
                    .await("VISIT 2");
        }
        assertThat(user.stored("counter")).isEmpty();
        assertThat(user.stored("saver")).isEmpty();
    }

    @Test
    void aRestartAfterChangingTheNameIsTheNewPlayersRun() {
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).await("POINTS 1");
            player.host.settings().update(now -> now.withPlayer("Bob"));
            player.tap(Key.F5).await("POINTS 0 LUCK \\d+ VISIT 1");
            player.tap(Key.X).await("RANK 2");
        }
        assertThat(user.stored("counter"))
                .extracting(RunRecord::player)
                .containsExactly(Settings.defaults().player(), "Bob");
    }

    @Test
    void aRunThatScoresByMovingTheMouseAloneIsKept() throws IOException {
        install(PluginJar.counter("event.pressed(Button.A)", "event instanceof MouseEvent"));
        try (Player player = user.player().play("counter")) {
            player.frame(1, Event.mouseMove(5, 5)).await("POINTS 1");
        }
        assertThat(suspendedScores()).containsExactly(1L);
    }

    @Test
    void anOpenMenuShowsWhatAnotherCabinetSavesAndSuspends() {
        score(1);
        try (Player open = user.player()) {
            open.await("(?s)BEST SCORES.*COUNTER");
            open.pass(60);
            try (Player other = user.player().play("counter")) {
                for (int i = 0; i < 37; i++) {
                    other.tap(Key.SPACE);
                }
                other.await("POINTS 37");
            }
            open.await("(?s)(?=.*CONTINUE)(?=.*\\b37\\b)");
        }
    }
}
