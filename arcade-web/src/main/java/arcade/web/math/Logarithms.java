package arcade.web.math;

import static arcade.web.math.Doubles.LN2_HEAD;
import static arcade.web.math.Doubles.LN2_TAIL;
import static arcade.web.math.Doubles.highWord;
import static arcade.web.math.Doubles.polynomial;
import static arcade.web.math.Doubles.withHighWord;

/** Logarithms, of a power of 2 times 1 + f. */
public final class Logarithms {
    private static final int FRACTION = 0xFFFFF;
    private static final int ONE = highWord(1);
    private static final int HALF = highWord(0.5);

    private static final double[] SERIES = {
        0.6666666666666735,
        0.3999999999940942,
        0.2857142874366239,
        0.22222198432149784,
        0.1818357216161805,
        0.15313837699209373,
        0.14798198605116586
    };
    private static final double[] EVEN = {SERIES[0], SERIES[2], SERIES[4], SERIES[6]};
    private static final double[] ODD = {SERIES[1], SERIES[3], SERIES[5]};

    private Logarithms() {}

    static double normal(double x) {
        return x < Double.MIN_NORMAL ? x * 0x1p54 : x;
    }

    static int exponent(double x) {
        return (highWord(normal(x)) >> 20) - 1023 - (x < Double.MIN_NORMAL ? 54 : 0);
    }

    private static boolean isSpecial(double x) {
        return !(x > 0 && x < Double.POSITIVE_INFINITY);
    }

    private static double special(double x) {
        return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
    }

    public static double log(double x) {
        if (isSpecial(x)) {
            return special(x);
        }
        int fraction = highWord(normal(x)) & FRACTION;
        boolean halved = fraction >= 0x6a09c;
        int k = exponent(x) + (halved ? 1 : 0);
        double f = withHighWord(normal(x), fraction | (halved ? HALF : ONE)) - 1;
        if (((fraction + 2) & FRACTION) < 3) {
            return k * LN2_HEAD - ((f * f * (0.5 - f * (1.0 / 3)) - k * LN2_TAIL) - f);
        }
        double s = f / (2 + f);
        double square = s * s;
        double fourth = square * square;
        double series = square * polynomial(fourth, EVEN) + fourth * polynomial(fourth, ODD);
        double halfSquare = 0.5 * f * f;
        return fraction >= 0x6147a && fraction <= 0x6b851
                ? k * LN2_HEAD - ((halfSquare - (s * (halfSquare + series) + k * LN2_TAIL)) - f)
                : k * LN2_HEAD - ((s * (f - series) - k * LN2_TAIL) - f);
    }

    public static double log10(double x) {
        if (isSpecial(x)) {
            return special(x);
        }
        boolean halved = x < 1;
        int k = exponent(x) + (halved ? 1 : 0);
        double near1 = withHighWord(normal(x), (highWord(normal(x)) & FRACTION) | (halved ? HALF : ONE));
        return (k * 3.694239077158931e-13 + 0.4342944819032518 * log(near1)) + k * 0.30102999566361177;
    }

    public static double log1p(double x) {
        if (isSpecial(1 + x)) {
            return special(1 + x);
        } else if (Math.abs(x) < 0x1p-29) {
            return Math.abs(x) < 0x1p-54 ? x : x - x * x * 0.5;
        } else if (highWord(x) < (x > 0 ? 0x3FDA827A : 0x3fd2bec4)) {
            return log1p(x, 0, 0);
        }
        double sum = x < 0x1p53 ? 1 + x : x;
        double lost = x >= 0x1p53 ? 0 : (sum >= 2 ? 1 - (sum - x) : x - (sum - 1)) / sum;
        int fraction = highWord(sum) & FRACTION;
        boolean halved = fraction >= 0x6a09e;
        int k = exponent(sum) + (halved ? 1 : 0);
        double f = withHighWord(sum, fraction | (halved ? HALF : ONE)) - 1;
        double tail = k == 0 ? 0 : k * LN2_TAIL + lost;
        return fraction == 0 || fraction > FRACTION - 3
                ? k * LN2_HEAD - ((0.5 * f * f * (1 - 2.0 / 3 * f) - tail) - f)
                : log1p(f, k, tail);
    }

    private static double log1p(double f, int k, double tail) {
        double s = f / (2 + f);
        double halfSquare = 0.5 * f * f;
        return k * LN2_HEAD - ((halfSquare - (s * (halfSquare + s * s * polynomial(s * s, SERIES)) + tail)) - f);
    }
}
