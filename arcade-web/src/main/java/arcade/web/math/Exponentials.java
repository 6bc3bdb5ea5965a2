package arcade.web.math;

import static arcade.web.math.Doubles.LN2_HEAD;
import static arcade.web.math.Doubles.LN2_TAIL;
import static arcade.web.math.Doubles.highWord;
import static arcade.web.math.Doubles.polynomial;
import static arcade.web.math.Doubles.scaled;
import static arcade.web.math.Doubles.twoTo;
import static arcade.web.math.Doubles.withSignOf;

/** The exponential and the hyperbolic functions. */
public final class Exponentials {
    private static final double OVERFLOW = 709.782712893384;
    private static final int HALF_LN2 = 0x3fd62e42;

    private static final double[] EXP = {
        0.16666666666666602,
        -0.0027777777777015593,
        6.613756321437934e-05,
        -1.6533902205465252e-06,
        4.1381367970572385e-08
    };
    private static final double[] EXPM1 = {
        1,
        -0.03333333333333313,
        0.0015873015872548146,
        -7.93650757867488e-05,
        4.008217827329362e-06,
        -2.0109921818362437e-07
    };

    private Exponentials() {}

    /** Returns the nearest multiple of ln 2. */
    private static int doublings(double x) {
        int sign = x < 0 ? -1 : 1;
        return highWord(x) <= HALF_LN2
                ? 0
                : highWord(x) < 0x3FF0A2B2 ? sign : (int) (1.4426950408889634 * x + sign * 0.5);
    }

    /** Returns c, for which exp(r) is 1 + r + r c / (2 - c). */
    static double correction(double r) {
        return r - r * r * polynomial(r * r, EXP);
    }

    public static double exp(double x) {
        if (x > OVERFLOW || x < -745.1332191019411) {
            return x > 0 ? Double.POSITIVE_INFINITY : 0;
        } else if (Double.isNaN(x) || Math.abs(x) < 0x1p-28) {
            return 1 + x;
        }
        int k = doublings(x);
        double head = x - k * LN2_HEAD;
        double tail = k * LN2_TAIL;
        double r = head - tail;
        double c = correction(r);
        return scaled(1 - ((tail - (r * c) / (2 - c)) - head), k);
    }

    public static double expm1(double x) {
        if (x > OVERFLOW || (x < 0 && highWord(x) >= 0x4043687A)) {
            return x > 0 ? Double.POSITIVE_INFINITY : -1;
        } else if (Double.isNaN(x) || Math.abs(x) < 0x1p-54) {
            return x;
        }
        int k = doublings(x);
        double head = x - k * LN2_HEAD;
        double r = head - k * LN2_TAIL;
        double lost = (head - r) - k * LN2_TAIL;
        double halfSquare = r * (0.5 * r);
        double series = polynomial(halfSquare, EXPM1);
        double t = 3 - series * (0.5 * r);
        double e = halfSquare * ((series - t) / (6 - r * t));
        if (k == 0) {
            return r - (r * e - halfSquare);
        }
        double error = (r * (e - lost) - lost) - halfSquare;
        if (k == -1) {
            return 0.5 * (r - error) - 0.5;
        } else if (k == 1) {
            return r < -0.25 ? -2 * (error - (r + 0.5)) : 1 + 2 * (r - error);
        } else if (k < 0 || k > 56) {
            return scaled(1 - (error - r), k) - 1;
        }
        return scaled(k < 20 ? (1 - twoTo(-k)) - (error - r) : (r - (error + twoTo(-k))) + 1, k);
    }

    /** Returns half the exponential of a large number, which the whole might overflow. */
    private static double halfExp(double a) {
        return highWord(a) < 0x40862E42 ? 0.5 * exp(a) : 0.5 * exp(0.5 * a) * exp(0.5 * a);
    }

    public static double sinh(double x) {
        double a = Math.abs(x);
        double t = expm1(a);
        return a < 0x1p-28
                ? x
                : withSignOf(
                        x, a < 1 ? 0.5 * (2 * t - t * t / (t + 1)) : a < 22 ? 0.5 * (t + t / (t + 1)) : halfExp(a));
    }

    public static double cosh(double x) {
        double a = Math.abs(x);
        if (highWord(a) <= HALF_LN2) {
            double t = expm1(a);
            return 1 + (t * t) / (2 * (1 + t));
        }
        return a < 22 ? 0.5 * exp(a) + 0.5 / exp(a) : halfExp(a);
    }

    public static double tanh(double x) {
        double a = Math.abs(x);
        double t = expm1(a < 1 ? -2 * a : 2 * a);
        return a < 0x1p-55 ? x : withSignOf(x, a >= 22 ? 1 : a < 1 ? -t / (t + 2) : 1 - 2 / (t + 2));
    }
}
