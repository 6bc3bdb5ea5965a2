package arcade.games.rocks;

/**
 * Steering in sixteen notches. A tap turns by exactly one, whether it is a finger's or the 110 ms that a terminal makes
 * of a keystroke. A longer hold sweeps round, and comes to rest on a notch.
 */
final class Helm {
    static final double NOTCH = 22.5;

    private static final int TAP_STEPS = 8;
    private static final double SWEEP = NOTCH / 5;

    private double heading = 270;
    private double goal = 270;
    private int held;

    /** Takes a press: -1 for left, 1 for right. Presses add up, however fast they come. */
    void tap(int direction) {
        goal += direction * NOTCH;
        held = 0;
    }

    /** Turns for one step, with this direction held, or 0. */
    void step(int direction) {
        held = direction == 0 ? 0 : held + 1;
        if (isSweeping() && direction * (goal - heading) < SWEEP / 2) {
            goal += direction * NOTCH;
        }
        double left = goal - heading;
        double rate = isSweeping() || Math.abs(left) > NOTCH ? SWEEP : NOTCH / TAP_STEPS;
        heading += Math.max(-rate, Math.min(rate, left));
    }

    /** Returns where the nose points, in degrees. */
    double heading() {
        return heading;
    }

    /** Returns where shots and thrust go. That is ahead of the nose just after a tap, so the next key need not wait. */
    double course() {
        return isSweeping() ? heading : goal;
    }

    private boolean isSweeping() {
        return held > TAP_STEPS;
    }
}
