package arcade.core.process;

import arcade.runtime.assets.Asset;
import arcade.runtime.wire.Request;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Times the oldest unanswered request. Only time in which the host itself was awake and asking counts. A game that is
 * computing is charged its processor time, so that a busy machine does not make it look hung.
 */
final class Watchdog {
    /** The longest wait between two polls. A longer gap means that the host was stopped, asleep or busy. */
    static final long POLL_NANOS = 100_000_000;

    /** A batch reports back after 0.1 s, so its last step may begin that late. */
    private static final long GRACE_NANOS = 100_000_000;

    private static final int LOAD_SECONDS = 20;
    private static final int STEP_SECONDS = 2;

    /** A game that has sent this much since the last poll is waiting for the host to read on. */
    private static final long FLOWING_BYTES = 4096;

    /** How often a slow answer has its processor time read. The system counts that in hundredths of a second. */
    private static final long SAMPLE_NANOS = 250_000_000;

    /** However little of a processor a game gets, it has at most this many times its limit. */
    private static final int MAX_SLOWDOWN = 15;

    private final Deque<Integer> limits = new ArrayDeque<>();
    private final boolean enforced;
    private final LongSupplier cpuNanos;
    private long waited;
    private long lastPoll;
    private long received;
    private long excusedBytes;
    private long sinceSample;
    private long lastCpu = -1;

    /** Takes the game's processor time in nanoseconds, which is negative where it is not known. */
    Watchdog(boolean enforced, LongSupplier cpuNanos) {
        this.enforced = enforced;
        this.cpuNanos = cpuNanos;
    }

    void asked(Request request, long now) {
        if (limits.isEmpty()) {
            restart();
            lastPoll = now;
        }
        limits.add(Request.jarOf(request).isPresent() ? LOAD_SECONDS : STEP_SECONDS);
    }

    void answered() {
        limits.remove();
        restart();
    }

    private void restart() {
        waited = 0;
        excusedBytes = 0;
        sinceSample = 0;
        lastCpu = -1;
    }

    /** Notes how many bytes have come in all. The time that assets take to cross the socket is not the game's. */
    void received(long bytes, long now) {
        if (bytes - received >= FLOWING_BYTES && excusedBytes <= Asset.MAX_TOTAL_BYTES) {
            excusedBytes += bytes - received;
            lastPoll = now;
        }
        received = bytes;
    }

    /** Returns words on the limit of the oldest request, to follow "hung". */
    String limitPassed() {
        int limit = limits.element();
        return " for over " + limit + " s, the limit for " + (limit == LOAD_SECONDS ? "loading" : "a step");
    }

    boolean isOverrun(long now) {
        long elapsed = Math.min(now - lastPoll, POLL_NANOS + POLL_NANOS / 2);
        lastPoll = now;
        waited += elapsed;
        sinceSample += elapsed;
        Integer limit = limits.peek();
        if (!enforced || limit == null) {
            return false;
        } else if (sinceSample >= SAMPLE_NANOS) {
            excuseWaitForProcessor();
        }
        return waited > TimeUnit.SECONDS.toNanos(limit) + GRACE_NANOS;
    }

    /** A game that has used no processor time at all is blocked, and is charged in full. */
    private void excuseWaitForProcessor() {
        long cpu = cpuNanos.getAsLong();
        if (lastCpu >= 0 && cpu > lastCpu) {
            waited -= sinceSample - Math.min(sinceSample, Math.max(cpu - lastCpu, sinceSample / MAX_SLOWDOWN));
        }
        lastCpu = cpu;
        sinceSample = 0;
    }
}
