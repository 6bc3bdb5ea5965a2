package arcade.core.session;

import arcade.core.run.InputQueue;
import arcade.runtime.step.Ticks;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Decides in which frames a session is updated, and how many steps pass in each. */
final class SessionPace {
    /** After a second without input, a page that is still is updated only this often. */
    private static final int STILL_STEPS = 10;

    /** A display that takes no frame for this long has frozen, and a player who cannot see must not lose lives. */
    private static final int FROZEN_STEPS = 3 * Ticks.PER_SECOND;

    private OptionalLong lastStep = OptionalLong.empty();
    private long stepsUnchanged;
    private long stepsSinceDraw;
    private boolean justFroze;

    /** Returns how many steps pass in an update at this step of the clock, or nothing if none is due. */
    OptionalInt pass(long now, Page top, boolean hasEvents) {
        long elapsed = now - lastStep.orElse(now - 1);
        boolean still = stepsUnchanged > Ticks.PER_SECOND && top.isStill();
        if (still && !hasEvents && elapsed < STILL_STEPS) {
            return OptionalInt.empty();
        }
        lastStep = OptionalLong.of(now);
        justFroze = stepsSinceDraw < FROZEN_STEPS && stepsSinceDraw + elapsed >= FROZEN_STEPS;
        stepsSinceDraw += elapsed;
        return OptionalInt.of((int) Math.min(elapsed, !still ? InputQueue.MAX_CATCH_UP : hasEvents ? 1 : STILL_STEPS));
    }

    /** Says whether the last update was the first for which the display counts as frozen. */
    boolean hasDisplayJustFrozen() {
        return justFroze;
    }

    void noteDraw() {
        stepsSinceDraw = 0;
    }

    void noteChange() {
        stepsUnchanged = 0;
    }

    void noteNoChange(int steps) {
        stepsUnchanged += steps;
    }
}
