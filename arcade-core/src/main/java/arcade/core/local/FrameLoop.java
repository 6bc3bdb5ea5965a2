package arcade.core.local;

import arcade.api.Event;
import arcade.core.base.Clock;
import arcade.core.run.InputQueue;
import arcade.core.session.Session;
import java.util.List;

/** Gives a session and its display sixty frames a second. */
final class FrameLoop {
    /** How many steps the display may miss before the standby takes them. That many can still be made up. */
    private static final int STANDBY_AFTER_STEPS = InputQueue.MAX_CATCH_UP - 1;

    /** The standby wakes this far into a step, when a punctual display has had its frame. */
    private static final long STANDBY_OFFSET_NANOS = 4_000_000;

    /**
     * How many steps the standby takes during one pull of events before it pauses the game. On Windows and macOS a pull
     * lasts as long as the window is dragged: https://wiki.libsdl.org/SDL3/AppFreezeDuringDrag
     */
    private static final int PAUSE_AFTER_STEPS = 15;

    private final Clock clock;
    private final Session session;
    private final Displays displays;
    private volatile long lastFrame;
    private volatile boolean pulling;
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
        while (!stopped) {
            clock.sleepUntil(lastFrame + 1, 0, () -> stopped);
            displays.switchIfAsked();
            pulling = true;
            List<Event> events = displays.pullEvents();
            pulling = false;
            step(events);
            if (!stopped) {
                displays.present(session.draw());
            }
        }
    }

    private void step(List<Event> events) {
        lastFrame = clock.step();
        session.step(events, displays.reportsReleases());
        if (!session.isOpen() || displays.isOperatorsExit(events)) {
            stop();
        }
    }

    /** Runs on another thread, and steps the session while the display is slow, so that the game and its sound are not. */
    void standBy() {
        int stepsInPull = 0;
        while (!stopped) {
            clock.sleepUntil(
                    Math.max(clock.step() + 1, lastFrame + STANDBY_AFTER_STEPS), STANDBY_OFFSET_NANOS, () -> stopped);
            if (clock.step() >= lastFrame + STANDBY_AFTER_STEPS && !stopped) {
                stepsInPull = pulling ? stepsInPull + 1 : 0;
                session.step(
                        stepsInPull == PAUSE_AFTER_STEPS ? List.of(Event.focus(false)) : List.of(),
                        displays.reportsReleases());
            } else {
                stepsInPull = 0;
            }
        }
    }

    /** Ends both loops. Any thread may call it. */
    void stop() {
        stopped = true;
    }
}
