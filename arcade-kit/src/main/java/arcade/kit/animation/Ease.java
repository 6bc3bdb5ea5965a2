package arcade.kit.animation;

/** How a change is spread over its time. */
public enum Ease {
    /** At an even speed. */
    LINEAR,
    /** Slowly at first. */
    IN,
    /** Slowing down at the end. */
    OUT,
    /** Slowly at both ends. */
    IN_OUT,
    /** Quickly, a tenth too far, and back. */
    OVERSHOOT;

    /** Returns the value at a share of the time from 0 to 1. Before that it is {@code from}, and after it {@code to}. */
    public double between(double from, double to, double time) {
        if (time <= 0 || time >= 1) {
            return time <= 0 ? from : to;
        }
        double rest = 1 - time;
        double share = switch (this) {
            case LINEAR -> time;
            case IN -> time * time;
            case OUT -> 1 - rest * rest;
            case IN_OUT -> time * time * (3 - 2 * time);
            case OVERSHOOT -> 1 + rest * rest * (1.7 - 2.7 * rest);
        };
        return from + (to - from) * share;
    }
}
