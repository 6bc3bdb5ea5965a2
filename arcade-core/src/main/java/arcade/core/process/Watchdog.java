package arcade.core.process;

import arcade.runtime.assets.Asset;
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

    static final int LOAD_SECONDS = 20;
    private static final int STEP_SECONDS = 2;

    /** A game that has sent this much since the last look is waiting for the host to read on. */
    private static final long FLOWING_BYTES = 4096;

    private final Deque<Integer> limits = new ArrayDeque<>();
    private final boolean bites;
    private long waited;
    private long lastLook;
    private long received;
    private long excusedBytes;

    Watchdog(boolean bites) {
        this.bites = bites;
    }

    void asked(Request request, long now) {
        if (limits.isEmpty()) {
            waited = 0;
            lastLook = now;
        }
        limits.add(request instanceof Request.Load || request instanceof Request.Inspect ? LOAD_SECONDS : STEP_SECONDS);
    }

    void answered() {
        limits.remove();
        waited = 0;
        excusedBytes = 0;
    }

    /** Notes how many bytes have come in all. The time that assets take to cross the socket is not the game's. */
    void received(long bytes, long now) {
        if (bytes - received >= FLOWING_BYTES && excusedBytes <= Asset.MAX_TOTAL_BYTES) {
            excusedBytes += bytes - received;
            lastLook = now;
        }
        received = bytes;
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
