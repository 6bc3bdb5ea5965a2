package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a game has stored is never overwritten by something older, and never mixed from two runs. */
class ProgressIT extends UserTest {
    @BeforeEach
    void installSaver() throws IOException {
        install(PluginJar.of("Saver", PluginJar.source("Saver")));
    }

    /** Suspends a run at level 1, reaches level 9 in another, and continues the first to level 2. */
    private Seat continueOlderRun(Seat seat) {
        seat.play("saver").tap(Key.SPACE).await("LEVEL 1");
        seat.tap(Key.ESCAPE).choose("Menu").act("PLAY").await("LEVEL 1");
        for (int level = 2; level <= 9; level++) {
            seat.tap(Key.SPACE).await("LEVEL " + level);
        }
        seat.tap(Key.X).await("RANK 1");
        seat.tap(Key.ESCAPE).act("CONTINUE").await("(?s)LEVEL 1.*PAUSED");
        seat.tap(Key.SPACE).await("LEVEL 2");
        return seat;
    }

    private void assertNextRunHas(String state) {
        try (Seat seat = new Seat(user).load("saver")) {
            if (!seat.await("STEP|SAVED PROGRESS").group().equals("STEP")) {
                seat.tap(Key.ENTER);
            }
            assertThat(seat.await("STEP \\d+ (.*)").group(1)).isEqualTo(state);
        }
    }

    @Test
    void anOlderRunDoesNotOverwriteNewerProgress() {
        try (Seat seat = continueOlderRun(new Seat(user))) {
            seat.tap(Key.X).await("RANK 2");
        }
        assertNextRunHas("LEVEL 9 HAS.");
    }

    @Test
    void continueSaysThatAnotherRunHasSavedAndAtItsEndThePlayerMayKeepItsProgress() {
        try (Seat seat = continueOlderRun(new Seat(user))) {
            seat.await("Another run has saved progress since");
            seat.tap(Key.X).runUntil("SAVED PROGRESS");
            seat.choose("Keep that of the run that has ended").await("GAME OVER");
        }
        assertNextRunHas("LEVEL 2 HAS.");
    }

    @Test
    void theChoiceOutlastsASuspensionAndComesBeforeTheNextRun() {
        continueOlderRun(new Seat(user)).close();
        try (Seat seat = new Seat(user)) {
            seat.await("►CONTINUE");
            seat.tap(Key.ENTER).await("(?s)LEVEL 2.*PAUSED");
            seat.tap(Key.F5).await("SAVED PROGRESS");
            seat.choose("Keep that of the run that has ended").await("STEP \\d+ LEVEL 2");
        }
    }

    @Test
    void aRewindTakesBackWhatWasStored() {
        try (Seat seat = new Seat(user).play("saver")) {
            seat.runUntil("STEP \\d\\d\\d");
            seat.tap(Key.C).await("HAS sword");
            seat.pass(120).down(Key.BACKSPACE).runUntil("HAS\\.");
            seat.up(Key.BACKSPACE).await("PAUSED");
            seat.tap(Key.V, Key.X).await("RANK 1");
        }
        assertNextRunHas("LEVEL 0 HAS shield.");
    }

    @Test
    void continuingOnAnEarlierVersionOfTheGameSaysSo() throws IOException {
        try (Seat seat = new Seat(user).play("saver")) {
            seat.tap(Key.SPACE).await("LEVEL 1");
        }
        install(PluginJar.of("Saver", PluginJar.source("Saver").replace("LEVEL", "FLOOR")));

        try (Seat seat = new Seat(user)) {
            seat.await("►CONTINUE");
            seat.tap(Key.ENTER).await("(?s)LEVEL 1.*the earlier version of Saver");
        }
    }
}
