package arcade.bench.serve;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

final class Wait {
    private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(3);

    private Wait() {}

    static void millis(long time) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(time);
        while (end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    static void until(String what, BooleanSupplier condition) {
        long began = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - began > PATIENCE_NANOS) {
                throw new IllegalStateException("waited in vain for " + what);
            }
            millis(5);
        }
    }
}
