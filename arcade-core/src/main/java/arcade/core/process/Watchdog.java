package arcade.core.process;

import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.Request;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** Times the oldest unanswered request. Only time in which the host itself was awake and asking counts. */
final class Watchdog {
    /** The longest wait between two looks. A longer gap means that the host was stopped, asleep or busy. */
    static final long LOOK_NANOS = 100_000_000;

    /** A batch reports back after 0.1 s, so its last step may begin that late. */
    private static final long GRACE_NANOS = 100_000_000;

    private final Deque<Integer> limits = new ArrayDeque<>();
    private final boolean bites;
    private long waited;
    private long lastLook;

    Watchdog(boolean bites) {
        this.bites = bites;
    }

    void asked(Request request, long now) {
        if (limits.isEmpty()) {
            waited = 0;
            lastLook = now;
        }
        limits.add(request instanceof Request.Load || request instanceof Request.Inspect ? 20 : 2);
    }

    void answered() {
        if (limits.poll() == null) {
            throw new MalformedData("an answer came that was not asked for");
        }
        waited = 0;
    }

    boolean isIdle() {
        return limits.isEmpty();
    }

    /** Returns the limit in seconds that has been passed, or 0. */
    int overrun(long now) {
        waited += Math.min(now - lastLook, LOOK_NANOS + LOOK_NANOS / 2);
        lastLook = now;
        Integer limit = limits.peek();
        return bites && limit != null && waited > TimeUnit.SECONDS.toNanos(limit) + GRACE_NANOS ? limit : 0;
    }
}
