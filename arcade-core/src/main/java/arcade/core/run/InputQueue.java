package arcade.core.run;

import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.core.input.Presses;
import arcade.runtime.step.Held;
import arcade.runtime.step.InputLog;
import java.util.ArrayList;
import java.util.List;

/** Input and elapsed steps on their way into a timeline's log. Both wait here while the game is busy with a step. */
public final class InputQueue {
    /** The most steps that are made up after a stall. */
    public static final int MAX_CATCH_UP = 5;

    private final Held held = new Held();
    private final List<Event> queued = new ArrayList<>();
    private long dueSteps;

    /** Goes on from the end of a log, beginning with the releases of what is held there. */
    public InputQueue(InputLog log) {
        for (InputLog.Entry entry : log.entries()) {
            held.accept(entry.event());
        }
        releaseAll();
    }

    /** Takes an event, unless it would leave a press without its one release. */
    public void add(Event event) {
        if (held.accept(event)) {
            queued.add(event);
        }
    }

    /** Says whether a press is waiting for its step. */
    public boolean hasPress() {
        return Presses.any(queued);
    }

    public void releaseAll() {
        held.releases().forEach(this::add);
    }

    void releaseButtonsOf(int player) {
        for (Event release : held.releases()) {
            if (release instanceof ButtonEvent button && button.player() == player) {
                add(release);
            }
        }
    }

    /** Moves the waiting events to a step of a log. */
    public void flush(InputLog log, long step) {
        for (Event event : queued) {
            log.add(step, event);
        }
        queued.clear();
    }

    /** Drops the steps that are due: paused time is never delivered. */
    public void dropDueSteps() {
        dueSteps = 0;
    }

    /** Lets steps pass. If the game is ready, it logs the waiting events and seeks on by all that are due. */
    public void play(Timeline timeline, long steps) {
        dueSteps = Math.min(MAX_CATCH_UP, dueSteps + steps);
        if (dueSteps > 0 && timeline.state() == Timeline.State.READY) {
            flush(timeline.input(), timeline.target());
            timeline.seek(timeline.target() + dueSteps);
            dueSteps = 0;
        }
    }
}
