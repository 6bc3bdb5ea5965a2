package arcade.web.patch;

import arcade.web.math.Arithmetic;
import arcade.web.math.Exponentials;
import arcade.web.math.InverseTrigonometry;
import arcade.web.math.Logarithms;
import arcade.web.math.Powers;
import arcade.web.math.Trigonometry;

/** {@link StrictMath}'s results, which {@link Math} may give too. TeaVM's StrictMath calls its Math. */
public final class MathPatch {
    private MathPatch() {}

    public static double ulp(double x) {
        return Double.isFinite(x) ? Math.max(Double.MIN_VALUE, powerOfTwoIn(x) * 0x1p-52) : Math.abs(x);
    }

    public static float ulp(float x) {
        return Float.isFinite(x) ? Math.max(Float.MIN_VALUE, (float) (powerOfTwoIn(x) * 0x1p-23)) : Math.abs(x);
    }

    private static double powerOfTwoIn(double x) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & 0x7FF0_0000_0000_0000L);
    }

    public static double sin(double x) {
        return Trigonometry.sin(x);
    }

    public static double cos(double x) {
        return Trigonometry.cos(x);
    }

    public static double tan(double x) {
        return Trigonometry.tan(x);
    }

    public static double asin(double x) {
        return InverseTrigonometry.asin(x);
    }

    public static double acos(double x) {
        return InverseTrigonometry.acos(x);
    }

    public static double atan(double x) {
        return InverseTrigonometry.atan(x);
    }

    public static double atan2(double y, double x) {
        return InverseTrigonometry.atan2(y, x);
    }

    public static double exp(double x) {
        return Exponentials.exp(x);
    }

    public static double expm1(double x) {
        return Exponentials.expm1(x);
    }

    public static double sinh(double x) {
        return Exponentials.sinh(x);
    }

    public static double cosh(double x) {
        return Exponentials.cosh(x);
    }

    public static double tanh(double x) {
        return Exponentials.tanh(x);
    }

    public static double log(double x) {
        return Logarithms.log(x);
    }

    public static double log10(double x) {
        return Logarithms.log10(x);
    }

    public static double log1p(double x) {
        return Logarithms.log1p(x);
    }

    public static double pow(double x, double y) {
        return Powers.pow(x, y);
    }

    public static double cbrt(double x) {
        return Powers.cbrt(x);
    }

    public static double hypot(double x, double y) {
        return Powers.hypot(x, y);
    }

    public static long round(double x) {
        double below = Math.floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) {
        return (int) (double) round((double) x);
    }

    /** At 2 to the 52nd, doubles are whole numbers, so adding that rounds. */
    public static double rint(double x) {
        return Math.abs(x) < 0x1p52 ? Math.copySign((Math.abs(x) + 0x1p52) - 0x1p52, x) : x;
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    public static double IEEEremainder(double x, double y) {
        double divisor = Math.abs(y);
        double rest = Math.abs(Arithmetic.remainder(x, 2 * divisor));
        if (2 * rest > divisor) {
            rest -= divisor;
            rest -= 2 * rest >= divisor ? divisor : 0;
        }
        return Math.copySign(1, x) * rest;
    }
}
