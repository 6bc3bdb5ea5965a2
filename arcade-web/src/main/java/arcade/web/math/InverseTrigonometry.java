package arcade.web.math;

import static arcade.web.math.Doubles.head;
import static arcade.web.math.Doubles.highWord;
import static arcade.web.math.Doubles.isNegative;
import static arcade.web.math.Doubles.polynomial;
import static arcade.web.math.Doubles.withSignOf;

/** The arc sine, the arc cosine and the arc tangent. */
public final class InverseTrigonometry {
    private static final double QUARTER = Math.PI / 2;
    private static final double QUARTER_TAIL = 6.123233995736766e-17;

    private static final double[] NUMERATOR = {
        0.16666666666666666,
        -0.3255658186224009,
        0.20121253213486293,
        -0.04005553450067941,
        0.0007915349942898145,
        3.479331075960212e-05
    };
    private static final double[] DENOMINATOR = {
        1, -2.403394911734414, 2.0209457602335057, -0.6882839716054533, 0.07703815055590194
    };
    private static final double[] ATAN_EVEN = {
        0.3333333333333293, 0.14285714272503466, 0.09090887133436507,
        0.06661073137387531, 0.049768779946159324, 0.016285820115365782
    };
    private static final double[] ATAN_ODD = {
        -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735, -0.036531572744216916
    };

    private InverseTrigonometry() {}

    /** Returns asin(x) / x - 1, given the square of x. */
    private static double excess(double square) {
        return square * polynomial(square, NUMERATOR) / polynomial(square, DENOMINATOR);
    }

    public static double asin(double x) {
        double a = Math.abs(x);
        if (a < 0.5) {
            return a < 0x1p-27 ? x : x + x * excess(x * x);
        }
        double half = (1 - a) * 0.5;
        double root = Math.sqrt(half);
        if (highWord(a) >= 0x3FEF3333) {
            return withSignOf(x, QUARTER - (2 * (root + root * excess(half)) - QUARTER_TAIL));
        }
        double small = 2 * root * excess(half) - (QUARTER_TAIL - 2 * rootTail(half, root));
        return withSignOf(x, QUARTER / 2 - (small - (QUARTER / 2 - 2 * head(root))));
    }

    /** Returns what the head of a square root lacks. */
    private static double rootTail(double square, double root) {
        return (square - head(root) * head(root)) / (root + head(root));
    }

    public static double acos(double x) {
        if (Math.abs(x) < 0.5) {
            return QUARTER - (x - (QUARTER_TAIL - x * excess(x * x)));
        }
        double half = (1 - Math.abs(x)) * 0.5;
        double root = Math.sqrt(half);
        if (x < 0) {
            return Math.PI - 2 * (root + (excess(half) * root - QUARTER_TAIL));
        }
        return x == 1 ? 0 : 2 * (head(root) + (excess(half) * root + rootTail(half, root)));
    }

    public static double atan(double x) {
        double a = Math.abs(x);
        double angle;
        if (a < 0.4375) {
            return a < 0x1p-29 ? x : x - atanShortfall(x);
        } else if (a < 0.6875) {
            angle = atanFrom(0.4636476090008061, 2.2698777452961687e-17, (2 * a - 1) / (2 + a));
        } else if (a < 1.1875) {
            angle = atanFrom(QUARTER / 2, QUARTER_TAIL / 2, (a - 1) / (a + 1));
        } else if (a < 2.4375) {
            angle = atanFrom(0.982793723247329, 1.3903311031230998e-17, (a - 1.5) / (1 + 1.5 * a));
        } else {
            angle = atanFrom(QUARTER, QUARTER_TAIL, -1 / a);
        }
        return withSignOf(x, angle);
    }

    private static double atanFrom(double known, double knownTail, double further) {
        return known - ((atanShortfall(further) - knownTail) - further);
    }

    /** Returns x - atan(x). */
    private static double atanShortfall(double x) {
        double square = x * x;
        double fourth = square * square;
        return x * (square * polynomial(fourth, ATAN_EVEN) + fourth * polynomial(fourth, ATAN_ODD));
    }

    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        } else if (y == 0 || (Double.isInfinite(x) && !Double.isInfinite(y))) {
            return withSignOf(y, isNegative(x) ? Math.PI : 0);
        } else if (x == 0 || Double.isInfinite(y)) {
            return withSignOf(y, !Double.isInfinite(x) ? QUARTER : x > 0 ? QUARTER / 2 : 3 * QUARTER / 2);
        } else if (x == 1) {
            return atan(y);
        }
        int steepness = (highWord(y) - highWord(x)) >> 20;
        double angle = steepness > 60 ? QUARTER : x < 0 && steepness < -60 ? 0 : atan(Math.abs(y / x));
        return withSignOf(y, x > 0 ? angle : Math.PI - (angle - 2 * QUARTER_TAIL));
    }
}
