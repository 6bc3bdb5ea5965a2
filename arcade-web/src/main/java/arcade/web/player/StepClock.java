package arcade.web.player;

import arcade.core.run.InputQueue;
import arcade.runtime.step.Ticks;

/** Counts the steps that are due at a browser's frames, whatever their rate. */
final class StepClock {
    private double lastMillis = Double.NaN;
    private double owed;

    /** Rounding to the nearest step gives each frame of a 60 Hz screen exactly one, however its times jitter. */
    int stepsUntil(double millis, int speedPercent) {
        double passed = Double.isNaN(lastMillis) ? 0 : (millis - lastMillis) * Ticks.PER_SECOND / 1000;
        lastMillis = millis;
        owed = Math.min(InputQueue.MAX_CATCH_UP, owed + passed * speedPercent / 100);
        int steps = (int) (owed + 0.5);
        owed -= steps;
        return steps;
    }
}
