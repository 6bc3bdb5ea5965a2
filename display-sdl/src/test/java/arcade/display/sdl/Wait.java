package arcade.display.sdl;

import static org.assertj.core.api.Assertions.fail;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Polls a condition, and fails the test if it never comes true. */
final class Wait {
    private Wait() {}

    static void until(Supplier<String> what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(20)) {
                fail("Waited in vain for " + what.get());
            }
            LockSupport.parkNanos(5_000_000);
        }
    }
}
