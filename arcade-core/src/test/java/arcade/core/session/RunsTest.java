package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Event;
import arcade.api.Key;
import arcade.api.PadButton;
import arcade.core.fixtures.AnyGameTest;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.settings.Settings;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RunsTest extends AnyGameTest {
    RunsTest() {
        super("counter");
    }

    @Test
    void aNewRunLeavesTheSuspendedOneToBeContinued() {
        try (Player player = user.player()) {
            begin(player, "counter").tap(Key.ESCAPE).choose("Menu").await("CONTINUE");
            player.act("PLAY").await("VISIT 2");
            player.tap(Key.SPACE, Key.SPACE).await("POINTS 2");
            player.tap(Key.ESCAPE).choose("Menu").await("►CONTINUE");
            player.tap(Key.ENTER).await("End all but the latest");
            player.tap(Key.DOWN, Key.ENTER).await("(?s)POINTS 1 LUCK \\d+ VISIT 1.*PAUSED");
            // Going on with the older run must not undo what the newer one stored.
            player.tap(Key.X).await("RANK 2");
            player.tap(Key.F5).await("VISIT 3");
        }
    }

    @Test
    void aRunThatAnotherCabinetIsPlayingCannotBeContinued() {
        try (Player second = user.player()) {
            try (Player first = begin(user.player(), "counter")) {
                Await.until("a save", () -> {
                    first.frame(1);
                    return !user.stored("counter").isEmpty();
                });
                try (Store store = user.store()) {
                    assertThat(store.suspended(Profile.named(Settings.defaults().player()))
                                    .join())
                            .isEmpty();
                }
            }
            second.await("CONTINUE");
        }
    }

    @Test
    void rewindReachesThirtySecondsBackEvenFromGameOverAndItsReplayShowsOnlyTheNewPast() throws IOException {
        install(PluginJar.counter("LAST_STEP = 1200", "LAST_STEP = 2400"));
        try (Player player = user.player().play("counter")) {
            player.runUntil("STEP 9\\d\\d");
            player.tap(Key.SPACE, Key.SPACE, Key.SPACE).runUntil("GAME OVER");
            player.down(Key.BACKSPACE).runUntil("REWIND 3[01]\\.");
            player.up(Key.BACKSPACE).await("(?s)STEP [45]\\d\\d POINTS 0.*PAUSED");
            finish(player.tap(Key.SPACE)).choose("Watch the replay").tap(Key.UP, Key.UP, Key.UP);
            Set<String> points = new TreeSet<>();
            Await.until("the end", () -> {
                Matcher shown =
                        Pattern.compile("POINTS \\d").matcher(player.frame(5).screen());
                shown.results().forEach(match -> points.add(match.group()));
                return player.screen().contains("■ END");
            });
            assertThat(points).containsExactly("POINTS 0", "POINTS 1");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(3L, 1L);
    }

    @Test
    void aPadRewindsFromThePauseMenu() {
        try (Player player = begin(user.player(), "counter")) {
            player.frame(1, Event.padConnected(0, "pad"))
                    .tap(PadButton.BACK, PadButton.DOWN, PadButton.DOWN, PadButton.DOWN, PadButton.SOUTH);
            player.frame(1, Event.padButton(0, PadButton.LEFT, true)).runUntil("REWIND [1-9]");
            player.frame(1, Event.padButton(0, PadButton.LEFT, false))
                    .tap(PadButton.SOUTH)
                    .await("PAUSED · press");
            player.tap(PadButton.EAST).await("of rewound runs");
        }
    }

    @Test
    void aGameThatIsNotDeterministicPlaysOnAndKeepsItsScoresUnverified() throws IOException {
        install(PluginJar.counter("context.random()", "new Random()"));
        try (Player player = begin(user.player(), "counter")) {
            int step = Integer.parseInt(player.await("STEP (\\d+)").group(1));
            player.down(Key.BACKSPACE).await("Counter cannot rewind");
            player.up(Key.BACKSPACE).await("PAUSED");
            assertThat(Integer.parseInt(player.await("STEP (\\d+) POINTS 1").group(1)))
                    .isGreaterThanOrEqualTo(step);
            player.tap(Key.SPACE).await("POINTS 2");
            player.tap(Key.ESCAPE).choose("Menu").await("►CONTINUE");
            player.tap(Key.ENTER).await("cannot continue a run");
            try (Store store = user.store()) {
                Await.until(
                        "the verdict",
                        () -> store.suspended(Profile.named(Settings.defaults().player()))
                                        .join()
                                        .isEmpty()
                                && store.unverified().join().isEmpty());
            }
        }
        assertThat(user.stored("counter")).singleElement().matches(run -> run.score() == 2 && !run.verified());
    }

    @Test
    void aRunThatEndedInAFaultOffersNoContinue() throws IOException {
        install(PluginJar.counter("over = true", "throw new IllegalStateException(\"ouch\")"));
        try (Player player = begin(user.player(), "counter")) {
            player.tap(Key.X).await("ouch");
            user.awaitVerified("counter", 1);
            assertThat(player.tap(Key.ESCAPE).pass(60).screen())
                    .contains("PLAY")
                    .doesNotContain("CONTINUE");
        }
    }

    @Test
    void aReplayStartsFromTheStorageOfItsTimeAndChangesNothing() {
        try (Player player = user.player()) {
            player.play("counter").tap(Key.SPACE, Key.X).await("RANK 1");
            player.tap(Key.F5).await("VISIT 2");
            player.tap(Key.X).await("RANK 2");
            player.pass(60)
                    .tap(Key.ESCAPE)
                    .act("SCORES")
                    .choose("1  ")
                    .choose("Watch")
                    .runUntil("(?s)VISIT 1.*■ END");
            user.awaitVerified("counter", 2);
            player.tap(Key.ESCAPE, Key.ESCAPE).act("PLAY").await("VISIT 3");
        }
    }

    @Test
    void afterAnUpgradeScoresStayAndOldRunsOpenOnTheOldJar() throws IOException {
        try (Player player = user.player()) {
            player.play("counter").tap(Key.SPACE, Key.SPACE, Key.X).await("RANK 1");
            player.tap(Key.F5).await("VISIT 2");
            player.tap(Key.SPACE).await("POINTS 1");
        }
        install(PluginJar.counter("\" LUCK \"", "\" FATE \""));
        try (Player player = user.player()) {
            player.await("►CONTINUE");
            player.act("SCORES").choose("1  ").choose("Watch").await("POINTS 2 LUCK");
            player.tap(Key.ESCAPE, Key.ESCAPE).act("CONTINUE").await("(?s)POINTS 1 LUCK.*PAUSED");
            player.tap(Key.F5).await("POINTS 0 FATE");
        }
    }
}
