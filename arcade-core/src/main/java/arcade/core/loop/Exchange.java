package arcade.core.loop;

import arcade.api.Event;
import arcade.api.Sound;
import arcade.core.pages.Output;
import arcade.core.play.Feed;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Where the display's thread and the stepping thread meet, on one clock.
 *
 * <p>At each tick the display hands in its events, the cabinet steps, and the display shows the result at once. Neither
 * waits long for the other: the cabinet steps by itself if the display is late, and the display shows the newest
 * picture if the cabinet is.
 */
final class Exchange {
    private static final long LATE_DISPLAY_NANOS = 4_000_000;
    private static final long LATE_CABINET_NANOS = 12_000_000;
    private static final int MAX_UNHEARD_SOUNDS = 100_000;

    /** A display that is silent for this long has frozen, and a player who cannot see must not lose lives. */
    private static final int FROZEN_TICKS = 3 * Ticks.PER_SECOND;

    /** What the cabinet gets for one frame. */
    record Turn(List<Event> events, boolean reportsReleases, boolean displayChanged, boolean shown, int steps) {}

    private final long origin = System.nanoTime();
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition offered = lock.newCondition();
    private final Condition published = lock.newCondition();

    private final List<Event> events = new ArrayList<>();
    private final List<Sound> sounds = new ArrayList<>();
    private @Nullable Output output;
    private boolean reportsReleases = true;
    private boolean displayChanged;
    private long offers;
    private long offeredTick = -1;
    private long steppedTick = -1;
    private long publishedTick = -1;
    private long dueTick;
    private volatile boolean closed;

    private long tick() {
        return (System.nanoTime() - origin) / 1000 * Ticks.PER_SECOND / 1_000_000;
    }

    private long nanosUntil(long tick) {
        return origin + (tick * 1_000_000 / Ticks.PER_SECOND + 1) * 1000 - System.nanoTime();
    }

    /** Waits, on the display's thread, for a tick that it has not served. */
    void awaitTick() {
        for (long left = nanosUntil(offeredTick + 1); left > 0; left = nanosUntil(offeredTick + 1)) {
            LockSupport.parkNanos(left);
        }
    }

    /** Hands in a display's events, and returns the newest picture with every sound since the last call. */
    @Nullable
    Output trade(List<Event> pulled, boolean releases) throws InterruptedException {
        lock.lock();
        try {
            events.addAll(pulled);
            reportsReleases = releases;
            offers++;
            offeredTick = tick();
            if (!events.isEmpty()) {
                dueTick = steppedTick + 1;
            }
            if (offeredTick >= dueTick) {
                offered.signal();
                long left = LATE_CABINET_NANOS;
                while (publishedTick < offeredTick && left > 0 && !closed) {
                    left = published.awaitNanos(left);
                }
            }
            Output newest = output == null
                    ? null
                    : new Output(output.scene(), List.copyOf(sounds), output.textEntry(), output.resting());
            sounds.clear();
            return newest;
        } finally {
            lock.unlock();
        }
    }

    /** Notes that the events from now on come from another display. */
    void displayChanged() {
        lock.lock();
        try {
            displayChanged = true;
        } finally {
            lock.unlock();
        }
    }

    /** Waits, on the stepping thread, until the next frame is due. */
    Turn awaitTurn() throws InterruptedException {
        lock.lock();
        try {
            long left = nanosUntil(dueTick) + LATE_DISPLAY_NANOS;
            while (offeredTick < dueTick && left > 0) {
                left = offered.awaitNanos(left);
            }
            long now = tick();
            long frozenAt = offeredTick + FROZEN_TICKS;
            displayChanged |= offers > 1 && steppedTick < frozenAt && now >= frozenAt;
            int steps = (int) Math.min(Feed.MAX_CATCH_UP, now - steppedTick);
            Turn turn = new Turn(List.copyOf(events), reportsReleases, displayChanged, offers > 1, steps);
            steppedTick = now;
            events.clear();
            displayChanged = false;
            return turn;
        } finally {
            lock.unlock();
        }
    }

    void publish(Output frame) {
        lock.lock();
        try {
            output = frame;
            publishedTick = steppedTick;
            dueTick = steppedTick + (frame.resting() && events.isEmpty() ? Feed.MAX_CATCH_UP : 1);
            if (sounds.size() < MAX_UNHEARD_SOUNDS) {
                sounds.addAll(frame.sounds());
            }
            published.signal();
        } finally {
            lock.unlock();
        }
    }

    /** Ends both loops. Any thread may call it. */
    void close() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }
}
