package arcade.e2e;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Waits for a condition, with a limit that only a failing test reaches. */
final class Await {
    private static final Duration LIMIT = Duration.ofSeconds(Integer.getInteger("patience", 60));

    private static final Duration BETWEEN = Duration.ofMillis(25);

    private Await() {}

    /** Returns the first value that is as wanted. */
    static <T> T until(String what, Supplier<T> value, Predicate<T> wanted) {
        return until(what, value, wanted, BETWEEN);
    }

    static <T> T until(String what, Supplier<T> value, Predicate<T> wanted, Duration between) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (true) {
            T now = value.get();
            if (wanted.test(now)) {
                return now;
            } else if (System.nanoTime() > deadline) {
                throw new AssertionError("Gave up waiting for " + what + ". Last seen:\n" + now);
            }
            LockSupport.parkNanos(between.toNanos());
        }
    }

    static void until(String what, BooleanSupplier condition) {
        until(what, condition::getAsBoolean, met -> met);
    }

    /** Waits for a screen to show a pattern, and returns the match. */
    static MatchResult match(String regex, Supplier<String> screen) {
        return match(regex, screen, BETWEEN);
    }

    static MatchResult match(String regex, Supplier<String> screen, Duration between) {
        Pattern pattern = Pattern.compile(regex);
        return pattern.matcher(until(regex, screen, pattern.asPredicate(), between))
                .results()
                .findFirst()
                .orElseThrow();
    }
}
