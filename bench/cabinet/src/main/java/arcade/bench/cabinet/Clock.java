package arcade.bench.cabinet;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Time in milliseconds. */
final class Clock {
    private static final long LOOK_NANOS = 100_000;
    private static final double PATIENCE = 300_000;

    private Clock() {}

    static double now() {
        return System.nanoTime() / 1e6;
    }

    static void pass(double millis) {
        for (double end = now() + millis; now() < end; ) {
            LockSupport.parkNanos((long) ((end - now()) * 1e6));
        }
    }

    /** Looks every tenth of a millisecond or so, and returns the time at which the condition was first seen to hold. */
    static double when(String what, BooleanSupplier condition) {
        double deadline = now() + PATIENCE;
        while (!condition.getAsBoolean()) {
            if (now() > deadline) {
                throw new IllegalStateException("waited in vain for " + what);
            }
            LockSupport.parkNanos(LOOK_NANOS);
        }
        return now();
    }
}
