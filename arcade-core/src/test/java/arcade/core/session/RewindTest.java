package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import arcade.api.Event;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.run.Timeline;
import arcade.core.store.RunRecord;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewindTest extends InProcessTest {
    private static final String[] ENDLESS = {"LAST_STEP = 1200", "LAST_STEP = -1"};
    private static final String UNSNAPSHOTTABLE = "int visit; ThreadLocal<String> local = new ThreadLocal<>();";

    private void installCounter(boolean snapshots, String... replacements) throws IOException {
        List<String> all = new ArrayList<>(List.of(ENDLESS));
        all.addAll(List.of(replacements));
        all.addAll(snapshots ? List.of() : List.of("int visit;", UNSNAPSHOTTABLE));
        install(PluginJar.counter(all.toArray(String[]::new)));
    }

    private static int step(Player player) {
        return Integer.parseInt(player.await("STEP (\\d+)").group(1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itSpeedsUpAndReachesTheStartAndSaysWhatBecomesOfTheScore(boolean snapshots) throws IOException {
        installCounter(snapshots);
        try (Player player = user.player().play("counter")) {
            player.pass(60).tap(Key.SPACE, Key.SPACE).runUntil("STEP 7\\d\\d\\d");
            player.down(Key.BACKSPACE).await("Your score of 2 keeps its place · play now counts in the rewound table");
            // Two minutes at twice the speed would take a minute.
            assertThat(player.pass(12 * 60).screen()).contains("START", "STEP 1 POINTS 0");

            player.up(Key.BACKSPACE).await("(?s)STEP 1 POINTS 0.*Your score of 2 keeps its place.*PAUSED");
            assertThat(player.pass(200).screen()).contains("PAUSED").doesNotContain("Your score");
            player.tap(Key.SPACE).pass(60).down(Key.BACKSPACE).await("\nPlay now counts in the rewound table");
            player.up(Key.BACKSPACE).await("PAUSED");
            player.tap(Key.X).await("RANK 1 of rewound runs");
            assertThat(user.awaitVerified("counter", 2))
                    .extracting(RunRecord::score)
                    .containsExactly(2L, 1L);
        }
    }

    @Test
    void aMouseAloneDragsTheBarAndThenCancelsOrPlaysOn() throws IOException {
        installCounter(true);
        try (Player player = user.player().play("counter")) {
            player.runUntil("STEP 3\\d\\d");
            player.tap(Key.ESCAPE).click("Rewind").await("REWIND");
            // The bar begins at x = 208.
            player.click(208, 375).await("(?s)STEP 1 .*START");
            player.click("×").await("(?s)STEP 3\\d\\d .*PAUSED");

            player.click("Rewind").await("REWIND");
            player.click(385, 375).await("STEP 1\\d\\d ");
            player.click(300, 200).await("(?s)STEP 1\\d\\d .*PAUSED");
        }
    }

    @Test
    void soundAndTextEntryAreAsTheyWereAtTheChosenStep() throws IOException {
        installCounter(
                true,
                "steps == 1 ? List.of(Sound.loop(\"hum\"))",
                "steps == 400 ? List.of(Sound.stop(\"hum\")) : steps == 1 ? List.of(Sound.loop(\"hum\"))",
                "steps++;",
                "steps++; context.setTextEntry(steps > 250 && steps < 380);");
        try (Player player = user.player().play("counter")) {
            player.runUntil("STEP 5\\d\\d");
            assertThat(List.of(player.hearsSomething(), player.isTyping())).containsOnly(false);

            player.down(Key.BACKSPACE).await("STEP 3[01]\\d");
            player.up(Key.BACKSPACE).await("PAUSED");
            player.tap(Key.UP).pass(10);
            assertThat(List.of(player.hearsSomething(), player.isTyping())).containsOnly(true);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void cancellingOrQuittingInMidRewindLosesNothing(boolean snapshots) throws IOException {
        installCounter(snapshots);
        int left;
        try (Player player = user.player().play("counter")) {
            player.runUntil("STEP 2\\d\\d");
            int before = step(player.tap(Key.SPACE).pass(10));
            player.down(Key.BACKSPACE).runUntil("STEP \\d\\d POINTS 0");
            player.tap(Key.ESCAPE).up(Key.BACKSPACE).await("(?s)POINTS 1.*PAUSED");
            assertThat(step(player)).isBetween(before, before + 2);

            left = step(player.tap(Key.SPACE).pass(10));
            player.down(Key.BACKSPACE).runUntil("STEP \\d\\d POINTS 0");
        }
        try (Player player = user.player()) {
            player.act("CONTINUE").await("(?s)POINTS 2.*PAUSED");
            assertThat(step(player)).isBetween(left, left + 2);
            player.tap(Key.X).await("RANK 1");
            assertThat(user.awaitVerified("counter", 1))
                    .extracting(RunRecord::rewound, RunRecord::score)
                    .containsExactly(tuple(false, 2L));
        }
    }

    @Test
    void aRunThatFailsToVerifyTurnsSnapshotsOffForItsJarForGood() throws IOException {
        install(PluginJar.counter("context.random()", "new Random()"));
        installSaver();
        try (Player player = user.player()) {
            assertThat(hasSnapshots(player.host, "counter")).isTrue();
            player.play("counter").tap(Key.SPACE, Key.X).await("RANK 1");
            Await.until(
                    "the verdict", () -> player.host.store().unverified().join().isEmpty());
        }
        try (Host host = user.host()) {
            assertThat(hasSnapshots(host, "counter")).isFalse();
            assertThat(hasSnapshots(host, "saver")).isTrue();
        }
    }

    private static boolean hasSnapshots(Host host, String game) {
        try (Timeline timeline = host.load(host.catalog().listing().game(game))) {
            timeline.begin(RunStart.fresh(1), new InputLog());
            timeline.await(1);
            return timeline.hasSnapshots();
        }
    }

    @Test
    void aSuspendedRunIsReplayedWhileTheMenuOffersItAndOnlyOnce() throws IOException {
        String key = UUID.randomUUID().toString();
        installCounter(
                true,
                "steps++;",
                "if (++steps == 500) System.setProperty(\"" + key + "\", System.getProperty(\"" + key
                        + "\", \"\") + \"x\");");
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).runUntil("STEP 6\\d\\d");
        }
        try (Player player = user.player()) {
            Await.until(
                    "the replay",
                    () -> player.frame(1).screen().contains("►CONTINUE")
                            && System.getProperty(key).equals("xx"));
            player.tap(Key.ENTER).await("(?s)STEP 6\\d\\d POINTS 1.*PAUSED");
            assertThat(System.getProperty(key)).isEqualTo("xx");

            player.down(Key.BACKSPACE).runUntil("STEP 1 POINTS 0");
        }
    }

    @Test
    void aReplayIsLabelledAndCanBeSteppedScrubbedAndDragged() throws IOException {
        install(PluginJar.counter());
        try (Player player = user.player().play("counter")) {
            player.runUntil("RANK 1");
            player.pass(60).choose("Watch the replay").pass(400);
            assertThat(player.screen()).contains("REPLAY · ").doesNotContain("Esc back");

            MatchResult paused = player.tap(Key.SPACE).await("frame (\\d+)");
            int frame = Integer.parseInt(paused.group(1));
            player.tap(Key.LEFT, Key.LEFT).await("(?s)STEP " + (frame - 2) + " .*frame " + (frame - 2));
            player.tap(Key.RIGHT).await("(?s)STEP " + (frame - 1) + " .*frame " + (frame - 1));

            player.down(Key.RIGHT).runUntil("(?s)STEP 1200 .*END");
            player.up(Key.RIGHT).down(Key.LEFT).runUntil("STEP 1 ");
            player.up(Key.LEFT);

            // The bar runs from x = 208 to 632.
            player.frame(1, Event.mouseButton(MouseButton.LEFT, true, 314, 375)).await("STEP 300 ");
            player.frame(1, Event.mouseMove(526, 100)).await("STEP 900 ");
            player.frame(1, Event.mouseButton(MouseButton.LEFT, false, 526, 100), Event.mouseMove(300, 375));
            assertThat(step(player.pass(10))).isEqualTo(900);
        }
    }
}
