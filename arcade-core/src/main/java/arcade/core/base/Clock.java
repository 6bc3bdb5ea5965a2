package arcade.core.base;

import arcade.runtime.step.Ticks;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The time that games and screens go by. Limits on real processes and files use the system's, whatever this says. */
public interface Clock {
    Clock SYSTEM = System::nanoTime;

    /** Returns a time that never goes back. */
    long nanos();

    /** Returns the date in UTC, which names the daily challenge. */
    default LocalDate today() {
        return LocalDate.now(ZoneOffset.UTC);
    }

    /** Returns the number of the current sixtieth of a second. */
    default long step() {
        return Math.floorDiv(nanos() / 1000 * Ticks.PER_SECOND, 1_000_000);
    }

    /** Returns how many nanoseconds remain until a step begins. */
    default long until(long step) {
        return (Math.floorDiv(step * 1_000_000, Ticks.PER_SECOND) + 1) * 1000 - nanos();
    }

    /** Sleeps until some time after a step has begun, unless a condition holds first. */
    default void sleepUntil(long step, long nanosAfter, BooleanSupplier stopped) {
        for (long left = until(step) + nanosAfter;
                left > 0 && !stopped.getAsBoolean();
                left = until(step) + nanosAfter) {
            LockSupport.parkNanos(left);
        }
    }
}
