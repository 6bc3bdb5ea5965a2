package arcade.kit.animation;

import java.util.function.IntSupplier;

/** A number that moves to a target over some steps. It reads the time from a clock, so it needs no stepping. */
public final class Tween {
    private final IntSupplier clock;
    private Ease ease = Ease.LINEAR;
    private double from;
    private double target;
    private int start;
    private int steps;

    /**
     * Makes a number at rest.
     *
     * @param clock the game's {@code this::steps}, or {@code world::steps} to stand still while that world is paused
     */
    public Tween(IntSupplier clock, double value) {
        this.clock = clock;
        target = value;
    }

    /** Sets off from the present value, to arrive so many steps from now. With 0 steps it is there at once. */
    public void to(double target, int steps, Ease ease) {
        if (steps < 0) {
            throw new IllegalArgumentException("A tween takes 0 steps or more, not " + steps);
        }
        from = value();
        start = clock.getAsInt();
        this.target = target;
        this.steps = steps;
        this.ease = ease;
    }

    /** Jumps to a value, and rests there. */
    public void set(double value) {
        target = value;
        steps = 0;
    }

    /** Returns the value at the clock's present step. */
    public double value() {
        return isFinished() ? target : ease.between(from, target, (double) (clock.getAsInt() - start) / steps);
    }

    /** Says whether it is at rest. */
    public boolean isFinished() {
        return steps == 0 || clock.getAsInt() - start >= steps;
    }
}
