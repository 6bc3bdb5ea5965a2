package arcade.core.loop;

import arcade.api.Event;
import arcade.api.Sound;
import arcade.core.pages.Output;
import arcade.core.play.InputQueue;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where the display and the cabinet meet, on one clock.
 *
 * <p>At each tick the display's thread hands in its events, takes the cabinet's turn, and shows the result at once. A
 * second thread stands by, and takes the turns for which the display is late.
 */
final class Exchange {
    private static final long LATE_NANOS = 4_000_000;
    private static final int MAX_UNHEARD_SOUNDS = 100_000;

    /** How seldom the standby looks while the display is punctual. Those steps can still be made up. */
    private static final int DOZE_TICKS = InputQueue.MAX_CATCH_UP - 1;

    /** A display that is silent for this long has frozen, and a player who cannot see must not lose lives. */
    private static final int FROZEN_TICKS = 3 * Ticks.PER_SECOND;

    /** What the cabinet gets for one frame. */
    record Turn(
            List<Event> events,
            boolean reportsReleases,
            boolean displayChanged,
            List<Event> lastEvents,
            boolean shown,
            int steps) {}

    private final long origin = System.nanoTime();
    private final List<Event> events = new ArrayList<>();
    private final List<Event> lastEvents = new ArrayList<>();
    private final List<Sound> sounds = new ArrayList<>();
    private @Nullable Function<Turn, Output> cabinet;
    private @Nullable Throwable failure;
    private @Nullable Output output;
    private boolean reportsReleases = true;
    private boolean displayChanged;
    private boolean punctual;
    private long offers;
    private long offeredTick = -1;
    private long steppedTick = -1;
    private long dueTick;

    /** The tick in which the last turn ended. */
    private long busyTick = -1;

    private volatile @Nullable Thread standby;
    private volatile boolean closed;

    private long tick() {
        return (System.nanoTime() - origin) / 1000 * Ticks.PER_SECOND / 1_000_000;
    }

    /** Waits until a while after a tick has begun, or until the exchange is closed. */
    private void await(long tick, long nanosAfter) {
        long end = origin + (tick * 1_000_000 / Ticks.PER_SECOND + 1) * 1000 + nanosAfter;
        for (long left = end - System.nanoTime(); left > 0 && !closed; left = end - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    /** Waits, on the display's thread, for a tick that it has not served. */
    void awaitTick() {
        await(offeredTick + 1, 0);
    }

    /** Hands in a display's events, and returns the newest picture with every sound since the last call. */
    synchronized @Nullable Output trade(List<Event> pulled, boolean releases) {
        events.addAll(pulled);
        reportsReleases = releases;
        offers++;
        offeredTick = tick();
        if (!events.isEmpty()) {
            dueTick = steppedTick + 1;
        }
        punctual |= takeTurnIfDue();
        Output newest = output == null
                ? null
                : new Output(output.scene(), List.copyOf(sounds), output.textEntry(), output.resting());
        sounds.clear();
        return newest;
    }

    /** Notes that the events from now on come from another display. */
    synchronized void displayChanged(List<Event> last) {
        lastEvents.addAll(events);
        lastEvents.addAll(last);
        events.clear();
        displayChanged = true;
    }

    /**
     * Gives the cabinet its turns, one at a time, until the exchange is closed. The calling thread is the standby.
     *
     * @throws CompletionException with what a turn threw, on either thread
     */
    void serve(Function<Turn, Output> turns) {
        standby = Thread.currentThread();
        synchronized (this) {
            cabinet = turns;
        }
        while (!closed) {
            await(standIn(), LATE_NANOS);
        }
        synchronized (this) {
            if (failure != null) {
                throw new CompletionException(failure);
            }
        }
    }

    /**
     * Takes a turn that the display has missed, and returns the tick at which to look again. The display has missed
     * nothing while the cabinet was busy: slow turns that were taken back to back would keep it waiting.
     */
    private synchronized long standIn() {
        if (tick() > busyTick && takeTurnIfDue()) {
            punctual = false;
        }
        long next = Math.max(dueTick, busyTick + 1);
        return punctual ? Math.max(next, steppedTick + DOZE_TICKS) : next;
    }

    private boolean takeTurnIfDue() {
        long now = tick();
        if (cabinet == null || closed || now < dueTick) {
            return false;
        }
        try {
            output = cabinet.apply(turnAt(now));
            busyTick = tick();
            dueTick = now + (output.resting() ? InputQueue.MAX_CATCH_UP : 1);
            if (sounds.size() < MAX_UNHEARD_SOUNDS) {
                sounds.addAll(output.sounds());
            }
        } catch (RuntimeException | Error e) {
            // The display must not get the blame for it.
            failure = e;
            close();
        }
        return true;
    }

    private Turn turnAt(long now) {
        long frozenAt = offeredTick + FROZEN_TICKS;
        boolean froze = offers > 1 && steppedTick < frozenAt && now >= frozenAt;
        int steps = (int) Math.min(InputQueue.MAX_CATCH_UP, now - steppedTick);
        Turn turn = new Turn(
                List.copyOf(events),
                reportsReleases,
                displayChanged || froze,
                List.copyOf(lastEvents),
                offers > 1,
                steps);
        lastEvents.clear();
        steppedTick = now;
        events.clear();
        displayChanged = false;
        return turn;
    }

    /** Ends both loops. Any thread may call it. */
    void close() {
        closed = true;
        LockSupport.unpark(standby);
    }

    boolean isClosed() {
        return closed;
    }
}
