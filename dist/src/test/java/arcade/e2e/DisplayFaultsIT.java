package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplayFaultsIT extends UserTest {
    private Remote playing(boolean spare) throws IOException {
        install(PluginJar.counter("LAST_STEP = 1200", "LAST_STEP = -1"));
        Remote.installDisplay(user, spare);
        Remote cabinet = new Remote(user, "counter");
        cabinet.await("POINTS 0");
        cabinet.send("SPACE").await("POINTS 1");
        return cabinet;
    }

    private void assertSuspended() {
        assertThat(user.stored("counter"))
                .singleElement()
                .matches(run -> run.score() == 1 && run.state() == RunRecord.State.OPEN);
    }

    @ParameterizedTest
    @CsvSource({"throw, IllegalStateException", "checked, IOException", "null, NullPointerException"})
    void aRunMovesToAnotherDisplayPausedWhenItsOwnThrows(String mood, String thrown) throws IOException {
        try (Remote cabinet = playing(true)) {
            cabinet.send(mood).await("spare: .*POINTS 1 .*PAUSED.*The display Printer threw " + thrown);
            cabinet.send("SPACE").await("spare: .*POINTS 2");
            assertThat(cabinet.send("close").awaitExit()).isZero();
            assertThat(cabinet.errors()).isEmpty();
        }
    }

    @Test
    void withNoOtherDisplayTheRunIsSuspendedAndOneLineSaysWhy() throws IOException {
        try (Remote cabinet = playing(false)) {
            assertThat(cabinet.send("throw").awaitExit()).isOne();
            assertThat(cabinet.errors())
                    .contains("threw IllegalStateException: ouch at Printer.present", "suspended")
                    .hasLineCount(1);
        }
        assertSuspended();
    }

    @Test
    void aDisplayThatHangsAsItClosesDoesNotKeepTheCabinetFromSavingAndEnding() throws IOException {
        try (Remote cabinet = playing(true)) {
            assertThat(cabinet.send("cling", "F2").awaitExit()).isOne();
            assertThat(cabinet.errors())
                    .contains("Printer hung for over 5 s as it closed at Printer.sleep")
                    .hasLineCount(1);
        }
        assertSuspended();
    }

    @Test
    void aSlowDisplayDoesNotSlowTheGameAndAFrozenOnePausesIt() throws IOException {
        try (Remote cabinet = playing(false)) {
            // In step with this display, the game would take one step for each picture, and five at most.
            cabinet.send("slow");
            int[] last = {step(cabinet)};
            int[] leaps = {0};
            Await.until("leaps of more than five steps", () -> {
                int now = step(cabinet);
                leaps[0] = now == last[0] ? leaps[0] : now - last[0] > 8 ? leaps[0] + 1 : 0;
                last[0] = now;
                return leaps[0] == 3;
            });

            cabinet.send("freeze");
            long[] seen = {-1};
            Await.until(
                    "the game to stand still",
                    () -> user.stored("counter").get(0).steps(),
                    steps -> {
                        boolean still = steps == seen[0];
                        seen[0] = steps;
                        return still;
                    },
                    Duration.ofSeconds(2));
            cabinet.send("thaw").await("POINTS 1 .*PAUSED");
        }
    }

    private static int step(Remote cabinet) {
        return Integer.parseInt(cabinet.await("STEP (\\d+)").group(1));
    }
}
