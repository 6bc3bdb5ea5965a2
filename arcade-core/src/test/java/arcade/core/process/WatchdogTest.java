package arcade.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.runtime.step.InputLog;
import arcade.runtime.wire.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchdogTest {
    private static final long TENTH = 100_000_000;
    private static final Request STEP = new Request.Advance(1, new InputLog(), true, true);

    private long cpu;
    private long cpuPerLook;
    private final Watchdog watchdog = new Watchdog(true, () -> cpu);

    /** Looks ten times a second, and returns after how many looks a limit was passed. */
    private int looksUntilOverrun(long from) {
        int looks = 1;
        while (!watchdog.isOverrun(from + looks * TENTH)) {
            looks++;
            cpu += cpuPerLook;
        }
        return looks;
    }

    @Test
    void loadingGetsTwentySecondsAndTheStepAfterItTwo() {
        watchdog.asked(new Request.Load("", "", false), 0);
        watchdog.asked(STEP, 0);
        assertThat(looksUntilOverrun(0)).isBetween(200, 203);
        watchdog.answered();
        assertThat(looksUntilOverrun(202 * TENTH)).isBetween(20, 23);
    }

    @ParameterizedTest
    @CsvSource({"1, 20, 23", "8, 120, 170", "1000, 200, 320"})
    void aGameThatSharesItsProcessorIsChargedItsOwnTimeUpToALimit(int sharers, int least, int most) {
        cpuPerLook = TENTH / sharers;
        watchdog.asked(STEP, 0);

        assertThat(looksUntilOverrun(0)).isBetween(least, most);
    }

    @Test
    void anHourInWhichTheHostSleptIsNotBlamedOnTheGame() {
        watchdog.asked(STEP, 0);
        assertThat(looksUntilOverrun(36_000 * TENTH)).isBetween(20, 23);
    }
}
