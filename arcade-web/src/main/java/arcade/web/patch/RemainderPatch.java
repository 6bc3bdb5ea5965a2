package arcade.web.patch;

import arcade.web.math.Arithmetic;

/** What TeaVM compiles {@code %} on floats and doubles to. */
public final class RemainderPatch {
    private RemainderPatch() {}

    public static double remainder(double a, double b) {
        return Arithmetic.remainder(a, b);
    }

    public static float remainder(float a, float b) {
        return (float) Arithmetic.remainder((double) a, (double) b);
    }
}
