package arcade.core.play;

import arcade.api.Event;
import arcade.runtime.step.Held;
import arcade.runtime.step.InputLog;
import java.util.ArrayList;
import java.util.List;

/** A player's input and time on their way into a run's log. Both wait here while the game is busy with a step. */
public final class InputQueue {
    /** The most steps that are made up after a stall. */
    public static final int MAX_CATCH_UP = 5;

    private final InputLog log;
    private final Held held = new Held();
    private final List<Event> queued = new ArrayList<>();
    private int owed;

    /** Goes on from the end of a log, beginning with the releases of what is held there. */
    public InputQueue(InputLog log) {
        this.log = log;
        for (InputLog.Entry entry : log.entries()) {
            held.accept(entry.event());
        }
        releaseAll();
    }

    /** Takes events, apart from those that would leave a press without its one release. */
    public void queue(List<Event> events) {
        for (Event event : events) {
            if (held.accept(event)) {
                queued.add(event);
            }
        }
    }

    public void releaseAll() {
        queue(held.releases());
    }

    /** Lets time pass, and says whether any step is due. */
    public boolean owe(int steps) {
        owed = Math.min(MAX_CATCH_UP, owed + steps);
        return owed > 0;
    }

    /** Drops the steps that are due: paused time is never delivered. */
    public void forgetTime() {
        owed = 0;
    }

    /** Logs the waiting events at this step, and returns how many steps to play from there. */
    public int deliver(long step) {
        for (Event event : queued) {
            log.add(step, event);
        }
        queued.clear();
        int steps = owed;
        owed = 0;
        return steps;
    }
}
