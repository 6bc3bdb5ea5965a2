package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only play on the installed game adds to its tables, and nothing takes from them. */
class ScoresIT extends UserTest {
    private Path installed;

    @BeforeEach
    void installCounter() throws IOException {
        installed = install(PluginJar.counter());
        Remote.installDisplay(user, false);
    }

    private void score(int... points) {
        try (Seat seat = new Seat(user)) {
            for (int each : points) {
                seat.load("counter").await("POINTS 0(?s)(?!.*GAME OVER)");
                for (int i = 0; i < each; i++) {
                    seat.tap(Key.SPACE);
                }
                seat.tap(Key.X).await("RANK");
            }
            Await.until(
                    "the verdicts",
                    () -> !user.json("scores").findValuesAsText("verified").contains("false"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"\"Counter\") | \"Counter\").withLowestScoreWins()", "steps++; | steps++; score += 1000;"})
    void aJarThatIsNamedByItsPathChangesNothingOfTheInstalledGame(String old, String changed) throws IOException {
        score(1, 2);
        JsonNode before = user.json("scores");
        Path trial = PluginJar.counter(old, changed).writeTo(folder.resolve("try.jar"));

        try (Remote cabinet = new Remote(user, trial.toString())) {
            String visit = cabinet.await("VISIT \\d+").group();
            String verdict =
                    cabinet.send("SPACE", "X").await("RANK \\d|Not ranked").group();
            cabinet.send("close").awaitExit();
            assertThat(List.of(visit, verdict)).containsExactly("VISIT 1", "Not ranked");
        }

        assertThat(user.json("scores")).isEqualTo(before);
        try (Seat seat = new Seat(user).play("counter")) {
            assertThat(seat.await("VISIT \\d+").group()).isEqualTo("VISIT 3");
        }
    }

    @Test
    void aCopyOfTheInstalledJarIsRanked() throws IOException {
        try (Remote cabinet = new Remote(
                user, Files.copy(installed, folder.resolve("same.jar")).toString())) {
            cabinet.await("POINTS 0");
            cabinet.send("SPACE", "X").await("RANK 1");
        }
    }

    @Test
    void aVersionWithTheOtherOrderGetsItsOwnTableAndTheEarlierCanStillBeWatched() throws IOException {
        score(1, 3);
        install(PluginJar.counter("\"Counter\")", "\"Counter\").withLowestScoreWins()"));
        score(2);

        JsonNode scores = user.json("scores");
        assertThat(scores.findValuesAsText("score")).containsExactly("3", "1", "2");
        assertThat(scores.findValuesAsText("rank")).containsExactly("1", "2", "1");
        try (Seat seat = new Seat(user)) {
            seat.act("SCORES").await(" 1  .* 2 ✓");
            seat.tap(Key.RIGHT, Key.RIGHT).await("(?s)earlier rules.* 1  .* 3 ✓");
            seat.choose("1  ").choose("Watch").runUntil("(?s)POINTS 3.*END");
        }
    }

    private List<String> suspendedScores() {
        List<String> scores = new ArrayList<>();
        user.json("scores").forEach(run -> {
            if (run.get("state").asText().equals("open")) {
                scores.add(run.get("score").asText());
            }
        });
        return scores;
    }

    @Test
    void onlyATenthSuspendedRunEndsTheOldest() {
        try (Seat seat = new Seat(user)) {
            for (int visit = 1; visit <= 9; visit++) {
                seat.load("counter").await("VISIT " + visit);
                seat.tap(visit == 1 ? Key.UP : Key.SPACE).pass(10);
            }
            seat.load("counter").await("VISIT 10");
            seat.tap(Key.F5).await("VISIT 11");
            seat.tap(Key.X).await("RANK");
            seat.tap(Key.F5).await("VISIT 12");
        }
        assertThat(suspendedScores()).hasSize(9).contains("0");

        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.SPACE).await("POINTS 1");
            seat.tap(Key.ESCAPE).choose("Menu").await("The oldest of your suspended runs has been ended");
        }
        assertThat(suspendedScores()).hasSize(9).containsOnly("1");
    }

    @Test
    void passingThroughGamesWithoutPlayingLeavesNoEntry() {
        try (Seat seat = new Seat(user).play("counter")) {
            seat.runUntil("STEP \\d\\d\\d");
            seat.frame(1, Event.mouseMove(5, 5)).tap(Key.F3).await("PRESS START");
            seat.down(Key.LEFT_SHIFT)
                    .frame(1, Event.key(Key.F3, Action.PRESS).withModifiers(true, false, false))
                    .await("VISIT 2");
        }
        assertThat(user.json("scores")).isEmpty();
    }

    @Test
    void anOpenMenuShowsWhatAnotherCabinetSavesAndSuspends() {
        score(1);
        try (Seat open = new Seat(user)) {
            open.await("(?s)BEST SCORES.*COUNTER");
            open.pass(60);
            try (Seat other = new Seat(user).play("counter")) {
                for (int i = 0; i < 37; i++) {
                    other.tap(Key.SPACE);
                }
                other.await("POINTS 37");
            }
            open.await("(?s)(?=.*CONTINUE)(?=.*\\b37\\b)");
        }
    }

    @Test
    void aRunThatWasStoppedAsHungCanBeContinued() throws IOException {
        install(PluginJar.counter("over = true", "while (score > 0) {}"));
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.SPACE).await("POINTS 1");
            seat.tap(Key.X).await("(?s)hung.*is kept");
            seat.tap(Key.ESCAPE).await("►CONTINUE");
            seat.tap(Key.ENTER).await("(?s)POINTS 1.*PAUSED");
            seat.tap(Key.SPACE).await("POINTS 2");
        }
    }
}
