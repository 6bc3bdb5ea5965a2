package arcade.kit;

import arcade.api.Group;

/** A jolt that dies down in 18 steps. A {@link Camera} has one, and so have the effects. It uses no random numbers. */
public final class Shake {
    private static final int STEPS = 18;

    private int pixels;
    private int left;
    private int now;

    /** Starts a jolt of up to this many pixels. A stronger one that is under way keeps its strength. */
    public void start(int pixels) {
        this.pixels = Math.max(pixels, amplitude());
        left = STEPS;
    }

    /** Moves on by one step. */
    public void step() {
        now++;
        left = Math.max(0, left - 1);
    }

    /** Shakes all that the canvas holds, in a way that a viewer can turn off. */
    public void apply(Canvas canvas) {
        int amplitude = amplitude();
        if (amplitude != 0) {
            canvas.replaceAll(Group.of(canvas.drawables())
                    .withShake(now % 4 < 2 ? amplitude : -amplitude, now % 6 < 3 ? amplitude / 2 : -amplitude / 2));
        }
    }

    private int amplitude() {
        return (pixels * left + STEPS - 1) / STEPS;
    }
}
