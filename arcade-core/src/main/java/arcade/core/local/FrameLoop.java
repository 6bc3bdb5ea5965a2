package arcade.core.local;

import arcade.api.Event;
import arcade.core.base.Clock;
import arcade.core.run.InputQueue;
import arcade.core.session.Session;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Gives a session and its display sixty frames a second. */
final class FrameLoop {
    /** How many steps the display may miss before the standby takes them. That many can still be made up. */
    private static final int STANDBY_AFTER_STEPS = InputQueue.MAX_CATCH_UP - 1;

    private final Clock clock;
    private final Session session;
    private final Displays displays;
    private volatile long lastFrame;
    private volatile boolean stopped;

    FrameLoop(Clock clock, Session session, Displays displays) {
        this.clock = clock;
        this.session = session;
        this.displays = displays;
    }

    /** Runs on the main thread until the player quits. Nothing competes with the first frame: the rest starts after it. */
    void run(Runnable afterFirstFrame) {
        List<Event> early = displays.pullEvents();
        displays.present(session.draw());
        step(early);
        afterFirstFrame.run();
        while (isRunning()) {
            sleepUntil(lastFrame + 1);
            displays.switchIfAsked();
            step(displays.pullEvents());
            if (isRunning()) {
                displays.present(session.draw());
            }
        }
    }

    private void step(List<Event> events) {
        lastFrame = clock.step();
        session.step(events, displays.reportsReleases());
        if (displays.isOperatorsExit(events)) {
            stop();
        }
    }

    /** Runs on another thread, and steps the session while the display is slow, so that the game and its sound are not. */
    void standBy() {
        while (isRunning()) {
            sleepUntil(Math.max(clock.step() + 1, lastFrame + STANDBY_AFTER_STEPS));
            if (clock.step() >= lastFrame + STANDBY_AFTER_STEPS && isRunning()) {
                session.step(List.of(), displays.reportsReleases());
            }
        }
    }

    private void sleepUntil(long step) {
        while (clock.until(step) > 0 && !stopped) {
            LockSupport.parkNanos(clock.until(step));
        }
    }

    private boolean isRunning() {
        return !stopped && session.isOpen();
    }

    /** Ends both loops. Any thread may call it. */
    void stop() {
        stopped = true;
    }
}
