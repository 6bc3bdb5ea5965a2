package arcade.core.session;

import arcade.api.Button;
import arcade.runtime.step.Held;
import arcade.runtime.step.Ticks;

/** Movement through a run's time while a control is held: twice the speed of play for a second, and then ever faster. */
public final class Scrub {
    private static final double FIRST_SPEED = 2;
    private static final double MAX_SPEED = 4096;
    private static final double DOUBLING_STEPS = 1.5 * Ticks.PER_SECOND;

    private int direction;
    private int heldSteps;

    /** Lets steps pass with the control held back (-1), on (1) or not at all (0), and returns how far that moves. */
    public long pass(int held, int steps) {
        heldSteps = held == direction ? heldSteps + steps : 0;
        direction = held;
        return (long) held * steps * speed();
    }

    /** Returns the direction in which the first player holds left and right. */
    static int direction(Held buttons) {
        return buttons.has(Button.LEFT, 1) ? -1 : buttons.has(Button.RIGHT, 1) ? 1 : 0;
    }

    /** Returns the speed as a multiple of play's, or 0 while nothing is held. */
    int speed() {
        double doublings = Math.max(0, heldSteps - Ticks.PER_SECOND) / DOUBLING_STEPS;
        return direction == 0 ? 0 : (int) Math.min(MAX_SPEED, FIRST_SPEED * Math.pow(2, doublings));
    }
}
