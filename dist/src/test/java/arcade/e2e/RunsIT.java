package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.PadButton;
import arcade.api.Rect;
import arcade.core.pages.Options;
import arcade.core.settings.Settings;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every game gets from its seed and input log: on a bundled game, and on one that uses only the bare API. */
class RunsIT extends UserTest {
    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
    }

    private static Seat begin(Seat seat, String game) {
        return seat.play(game).tap(Key.SPACE).pass(200);
    }

    private static Seat finish(Seat seat) {
        seat.runUntil("RANK \\d");
        return seat.pass(60);
    }

    /** Returns the game's own picture, from under a dialog or a prompt. */
    private static List<Drawable> picture(Seat seat) {
        List<Drawable> all = seat.scene().drawables();
        int end = IntStream.range(0, all.size())
                .filter(i -> all.get(i).equals(Rect.of(0, 0, 640, 384, Color.BLACK.withAlpha(150)))
                        || all.get(i).equals(Rect.of(0, 368, 640, 16, Color.INDIGO)))
                .max()
                .orElseThrow();
        return all.subList(0, end);
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void aSuspendedRunComesBackAsItWasWithItsMusicAndStaysOneEntry(String game) {
        List<Drawable> left;
        try (Seat seat = begin(new Seat(user), game)) {
            seat.tap(Key.ESCAPE).await("PAUSED");
            Await.until("the last step", () -> picture(seat.frame(1)).equals(picture(seat.pass(600))));
            left = picture(seat);
        }
        try (Seat seat = new Seat(user)) {
            seat.await("►CONTINUE");
            seat.tap(Key.ENTER).await("PAUSED");
            assertThat(picture(seat.pass(60))).isEqualTo(left);
            seat.hearsSomething();
            seat.tap(Key.UP);
            Await.until("music", () -> seat.pass(10).hearsSomething());
            finish(seat);
            user.awaitVerified(game, 1);
            seat.tap(Key.ESCAPE).await("BEST SCORES");
            assertThat(seat.pass(60).screen()).doesNotContain("CONTINUE");
        }
    }

    @Test
    void aNewRunLeavesTheSuspendedOneToBeContinued() {
        try (Seat seat = new Seat(user)) {
            begin(seat, "counter").tap(Key.ESCAPE).choose("Menu").await("CONTINUE");
            seat.act("PLAY").await("VISIT 2");
            seat.tap(Key.SPACE, Key.SPACE).await("POINTS 2");
            seat.tap(Key.ESCAPE).choose("Menu").await("►CONTINUE");
            seat.tap(Key.ENTER).await("End all but the latest");
            seat.tap(Key.DOWN, Key.ENTER).await("(?s)POINTS 1 LUCK \\d+ VISIT 1.*PAUSED");
            // Going on with the older run must not undo what the newer one stored.
            seat.tap(Key.X).await("RANK 2");
            seat.tap(Key.F5).await("VISIT 3");
        }
    }

    @Test
    void aRunThatAnotherCabinetIsPlayingCannotBeContinued() {
        try (Seat second = new Seat(user)) {
            try (Seat first = begin(new Seat(user), "counter")) {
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
            second.tap(Key.DOWN).act("NAME").tap(Key.ESCAPE);
            Await.until("Continue", () -> second.tap(Key.DOWN).screen(), screen -> screen.contains("CONTINUE"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void aRewoundRunIsSavedAtOnceAndRankedApartAndTheCleanScoreStays(String game) {
        try (Seat seat = begin(new Seat(user), game)) {
            seat.pass(200).down(Key.BACKSPACE).runUntil("REWIND 2\\.");
            seat.up(Key.BACKSPACE).await("PAUSED");
            Await.until("the new entry, before play goes on", () -> {
                seat.frame(1);
                return user.stored(game).stream()
                        .map(RunRecord::state)
                        .toList()
                        .equals(List.of(RunRecord.State.LEFT, RunRecord.State.OPEN));
            });
            finish(seat.tap(Key.UP));
            assertThat(seat.screen()).contains("RANK 1 of rewound runs");
            assertThat(user.awaitVerified(game, 2))
                    .extracting(RunRecord::rewound, RunRecord::state)
                    .containsExactly(tuple(false, RunRecord.State.LEFT), tuple(true, RunRecord.State.OVER));
        }
    }

    @Test
    void rewindReachesThirtySecondsBackEvenFromGameOverAndItsReplayShowsOnlyTheNewPast() throws IOException {
        install(PluginJar.counter("LAST_STEP = 1200", "LAST_STEP = 2400"));
        try (Seat seat = new Seat(user).play("counter")) {
            seat.runUntil("STEP 9\\d\\d");
            seat.tap(Key.SPACE, Key.SPACE, Key.SPACE).runUntil("GAME OVER");
            seat.down(Key.BACKSPACE).runUntil("REWIND 3[01]\\.");
            seat.up(Key.BACKSPACE).await("(?s)STEP [45]\\d\\d POINTS 0.*PAUSED");
            finish(seat.tap(Key.SPACE)).choose("Watch the replay").tap(Key.UP, Key.UP, Key.UP);
            Set<String> points = new TreeSet<>();
            Await.until("the end", () -> {
                Matcher shown =
                        Pattern.compile("POINTS \\d").matcher(seat.frame(5).screen());
                shown.results().forEach(match -> points.add(match.group()));
                return seat.screen().contains("■ END");
            });
            assertThat(points).containsExactly("POINTS 0", "POINTS 1");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(3L, 1L);
    }

    @Test
    void aPadRewindsFromThePauseMenu() {
        try (Seat seat = begin(new Seat(user), "counter")) {
            seat.frame(1, Event.padConnected(0, "pad"))
                    .tap(PadButton.BACK, PadButton.DOWN, PadButton.DOWN, PadButton.SOUTH);
            seat.frame(1, Event.padButton(0, PadButton.LEFT, true)).runUntil("REWIND [1-9]");
            seat.frame(1, Event.padButton(0, PadButton.LEFT, false))
                    .tap(PadButton.SOUTH)
                    .await("PAUSED · press");
            seat.tap(PadButton.EAST).await("of rewound runs");
        }
    }

    @Test
    void aGameThatIsNotDeterministicPlaysOnAndKeepsItsScoresUnverified() throws IOException {
        install(PluginJar.counter("context.random()", "new Random()"));
        try (Seat seat = begin(new Seat(user), "counter")) {
            int step = Integer.parseInt(seat.await("STEP (\\d+)").group(1));
            seat.down(Key.BACKSPACE).runUntil("REWIND 1\\.");
            seat.up(Key.BACKSPACE).await("Counter cannot rewind");
            assertThat(Integer.parseInt(seat.await("STEP (\\d+) POINTS 1").group(1)))
                    .isGreaterThanOrEqualTo(step);
            seat.tap(Key.SPACE).await("POINTS 2");
            seat.tap(Key.ESCAPE).choose("Menu").await("►CONTINUE");
            seat.tap(Key.ENTER).await("cannot continue a run");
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
        try (Seat seat = begin(new Seat(user), "counter")) {
            seat.tap(Key.X).await("ouch");
            user.awaitVerified("counter", 1);
            assertThat(seat.tap(Key.ESCAPE).pass(60).screen()).contains("PLAY").doesNotContain("CONTINUE");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void anEntryOfTheScoreTableIsWatchedAndExported(String game) throws IOException {
        try (Seat seat = finish(begin(new Seat(user), game))) {
            seat.tap(Key.ESCAPE).act("SCORES").choose("1  ").choose("Watch").await("0:01 /");
            seat.tap(Key.SPACE).await("PAUSED");
            seat.tap(Key.RIGHT).await("PAUSED  0:06");
            seat.tap(Key.LEFT).await("PAUSED  0:01");
            seat.tap(Key.UP, Key.UP, Key.UP, Key.SPACE).await("8x");
            seat.runUntil("■ END");
            seat.tap(Key.ESCAPE).choose("1  ").choose("Export as a .replay").await("Saved");
            seat.choose("1  ").choose("Export as a GIF").await("Saving a GIF");
            Await.until("the GIF", () -> user.files("captures").size() == 2);
        }
        RunRecord stored = user.stored(game).get(0);
        for (Path file : user.files("captures")) {
            if (file.toString().endsWith(".gif")) {
                assertThat(gifFrames(file)).isGreaterThan(100);
            } else {
                JsonNode replayed = user.json("replay", file, "--verify");
                assertThat(replayed.get("frames").asLong()).isEqualTo(stored.steps());
                assertThat(replayed.get("score").asLong()).isEqualTo(stored.score());
            }
        }
        assertThat(user.files("captures")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void theLastSecondsAreSavedAsAGif(String game) throws IOException {
        try (Seat seat = begin(new Seat(user), game)) {
            seat.tap(Key.F9).await("Saved");
        }
        assertThat(gifFrames(user.files("captures").get(0))).isBetween(10, 300);
    }

    static int gifFrames(Path gif) throws IOException {
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            return reader.getNumImages(true);
        }
    }

    @Test
    void aReplayStartsFromTheStorageOfItsTimeAndChangesNothing() {
        try (Seat seat = new Seat(user)) {
            seat.play("counter").tap(Key.SPACE, Key.X).await("RANK 1");
            seat.tap(Key.F5).await("VISIT 2");
            seat.tap(Key.X).await("RANK 2");
            seat.pass(60)
                    .tap(Key.ESCAPE)
                    .act("SCORES")
                    .choose("1  ")
                    .choose("Watch")
                    .runUntil("(?s)VISIT 1.*■ END");
            user.awaitVerified("counter", 2);
            seat.tap(Key.ESCAPE, Key.ESCAPE).act("PLAY").await("VISIT 3");
        }
    }

    @Test
    void afterAnUpgradeScoresStayAndOldRunsOpenOnTheOldJar() throws IOException {
        try (Seat seat = new Seat(user)) {
            seat.play("counter").tap(Key.SPACE, Key.SPACE, Key.X).await("RANK 1");
            seat.tap(Key.F5).await("VISIT 2");
            seat.tap(Key.SPACE).await("POINTS 1");
        }
        install(PluginJar.counter("\" LUCK \"", "\" FATE \""));
        try (Seat seat = new Seat(user)) {
            seat.await("►CONTINUE");
            seat.act("SCORES").choose("1  ").choose("Watch").await("POINTS 2 LUCK");
            seat.tap(Key.ESCAPE, Key.ESCAPE).act("CONTINUE").await("(?s)POINTS 1 LUCK.*PAUSED");
            seat.tap(Key.F5).await("POINTS 0 FATE");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void anIdleMenuShowsBestRunsDemosAndScoresUntilAButton(String game) throws IOException {
        try (Seat seat = finish(begin(new Seat(user), game))) {
            user.awaitVerified(game, 1);
            Set<String> others = new HashSet<>();
            seat.parts.catalog().listing().games().forEach(each -> others.add(each.id()));
            others.removeAll(Set.of("counter", "snake"));
            seat.parts.settings().update(now -> now.withHiddenGames(others));
            seat.tap(Key.ESCAPE).runUntil(game.toUpperCase(Locale.ROOT) + " · best run by");
            seat.runUntil(" 1  .* ✓");
            seat.runUntil(" · demo");
            seat.tap(Key.SPACE).await("BEST SCORES");
        }
        assertThat(user.json("scores")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "snake"})
    void aKioskTakesInitialsHidesTheOwnersToolsAndEndsAnAbandonedGame(String game) {
        try (Seat seat = new Seat(user, new Options(Optional.empty(), Optional.empty(), OptionalLong.empty(), true))) {
            assertThat(seat.screen()).contains("PLAY").doesNotContain("QUIT", "SETTINGS", "DISPLAY");
            begin(seat, game).down(Key.BACKSPACE).pass(20);
            assertThat(seat.screen()).doesNotContain("REWIND");
            seat.up(Key.BACKSPACE).runUntil("ENTER YOUR INITIALS");
            seat.tap(Key.DOWN, Key.SPACE, Key.SPACE, Key.DOWN, Key.DOWN, Key.SPACE)
                    .await("1  BAC");

            seat.tap(Key.F5);
            Await.until("a new run", () -> !seat.frame(1).screen().contains("BAC"));
            seat.tap(Key.SPACE).pass(30).tap(Key.ESCAPE).await("PAUSED");
            assertThat(seat.screen())
                    .contains("Restart")
                    .doesNotContain("Quit", "Settings", "Rewind", "Screenshot", "Next display");
            seat.runUntil("PRESS ANY BUTTON");
            assertThat(seat.tap(Key.SPACE).pass(60).screen()).doesNotContain("CONTINUE");
        }
        assertThat(user.stored(game))
                .anyMatch(run -> run.player().equals("BAC"))
                .extracting(RunRecord::state)
                .containsExactlyInAnyOrder(RunRecord.State.OVER, RunRecord.State.LEFT);
    }
}
