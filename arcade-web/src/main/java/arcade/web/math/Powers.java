package arcade.web.math;

import static arcade.web.math.Doubles.head;
import static arcade.web.math.Doubles.highWord;
import static arcade.web.math.Doubles.isNegative;
import static arcade.web.math.Doubles.ofHighWord;
import static arcade.web.math.Doubles.polynomial;
import static arcade.web.math.Doubles.scaled;
import static arcade.web.math.Doubles.withHighWord;
import static arcade.web.math.Doubles.withSignOf;

/** Powers and roots. */
public final class Powers {
    private static final double[] LOG = {
        0.5999999999999946, 0.4285714285785502, 0.33333332981837743,
        0.272728123808534, 0.23066074577556175, 0.20697501780033842
    };

    /** A number with more bits than a double has. */
    private record Sum(double head, double tail) {}

    private Powers() {}

    public static double pow(double x, double y) {
        double a = Math.abs(x);
        boolean whole = Math.floor(y) == y;
        if (y == 0) {
            return 1;
        } else if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        } else if (Double.isInfinite(y)) {
            return a == 1 ? Double.NaN : (a > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0;
        } else if (y == 2 || Math.abs(y) == 1) {
            return y == 2 ? x * x : y > 0 ? x : 1 / x;
        } else if (x < 0 && !whole && !Double.isInfinite(x)) {
            return Double.NaN;
        }
        double magnitude = a == 0 || a == 1 || Double.isInfinite(a)
                ? y < 0 ? 1 / a : a
                : y == 0.5 ? Math.sqrt(a) : positivePower(a, y);
        return isNegative(x) && whole && Math.floor(y / 2) != y / 2 ? -magnitude : magnitude;
    }

    private static double positivePower(double x, double y) {
        boolean huge = highWord(y) > highWord(0x1p31);
        if (huge && (highWord(x) < 0x3fefffff || highWord(x) > highWord(1))) {
            return (x > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0;
        }
        Sum log = huge ? log2Near1(x - 1) : log2(x);
        return exp2(head(y) * log.head, (y - head(y)) * log.head + y * log.tail);
    }

    private static Sum log2Near1(double t) {
        double large = 1.4426950216293335 * t;
        double small = t * 1.9259629911266175e-08 - (t * t) * (0.5 - t * (1.0 / 3 - t * 0.25)) * 1.4426950408889634;
        return new Sum(head(large + small), small - (head(large + small) - large));
    }

    /** Sums the series in s = (m - b) / (m + b), where m is the significand and b is 1 or 1.5. */
    private static Sum log2(double x) {
        int fraction = highWord(Logarithms.normal(x)) & 0xFFFFF;
        boolean halved = fraction >= 0xBB67A;
        boolean middle = fraction > 0x3988E && !halved;
        int exponent = Logarithms.exponent(x) + (halved ? 1 : 0);
        double m = withHighWord(Logarithms.normal(x), fraction | highWord(halved ? 0.5 : 1));
        double base = middle ? 1.5 : 1;

        double inverse = 1 / (m + base);
        double s = (m - base) * inverse;
        double sumHead = ofHighWord(((highWord(m) >> 1) | 0x20000000) + 0x80000 + (middle ? 0x40000 : 0));
        double sTail = inverse * (((m - base) - head(s) * sumHead) - head(s) * (m - (sumHead - base)));
        double square = s * s;
        double rest = square * square * polynomial(square, LOG) + sTail * (head(s) + s);
        double headSquare = head(s) * head(s);
        double factor = head(3 + headSquare + rest);
        double large = head(s) * factor;
        double small = sTail * factor + (rest - ((factor - 3) - headSquare)) * s;
        double product = head(large + small);

        // That times 2 / (3 ln 2), plus the logarithm of the base.
        double logHead = 0.9617967009544373 * product;
        double logTail = -7.028461650952758e-09 * product
                + (small - (product - large)) * 0.9617966939259756
                + (middle ? 1.350039202129749e-08 : 0);
        double baseLog = middle ? 0.5849624872207642 : 0;
        double total = head(((logHead + logTail) + baseLog) + exponent);
        return new Sum(total, logTail - (((total - exponent) - baseLog) - logHead));
    }

    private static double exp2(double large, double small) {
        double sum = large + small;
        if (sum > 1024 || (sum == 1024 && small + 8.008566259537294e-17 > sum - large)) {
            return Double.POSITIVE_INFINITY;
        } else if (sum < -1075 || (sum == -1075 && small <= sum - large)) {
            return 0;
        }
        int whole = highWord(sum) > highWord(0.5) ? (int) (head(sum) + withSignOf(sum, 0.5)) : 0;
        double t = head(small + (large - whole));
        double u = t * 0.6931471824645996;
        double v = (small - (t - (large - whole))) * 0.6931471805599453 + t * -1.904654299957768e-09;
        double r = u + v;
        double lost = v - (r - u);
        double c = Exponentials.correction(r);
        return scaled(1 - (((r * c) / (c - 2) - (lost + r * lost)) - r), whole);
    }

    public static double cbrt(double x) {
        double a = Math.abs(x);
        if (a == 0 || !Double.isFinite(a)) {
            return x;
        }
        // A third of the exponent, a rational step to 23 bits, and one of Newton's from just above.
        double t = ofHighWord(highWord(Logarithms.normal(a)) / 3 + (a < Double.MIN_NORMAL ? 696219795 : 715094163));
        double s = 19.0 / 35 + t * t / a * t;
        t *= 5.0 / 14 + 45.0 / 28 / (s + 99.0 / 70 + -864.0 / 1225 / s);
        t = ofHighWord(highWord(t) + 1);
        double r = a / (t * t);
        return withSignOf(x, t + t * ((r - t) / (t + t + r)));
    }

    public static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) {
            return Double.POSITIVE_INFINITY;
        }
        double a = Math.max(Math.abs(x), Math.abs(y));
        double b = Math.min(Math.abs(x), Math.abs(y));
        if (Double.isNaN(a) || b == 0 || highWord(a) - highWord(b) > 60 << 20) {
            return a + b;
        }
        double scale = highWord(a) > highWord(0x1p500)
                ? 0x1p-600
                : b < Double.MIN_NORMAL ? 0x1p1022 : b < 0x1p-500 ? 0x1p600 : 1;
        a *= scale;
        b *= scale;
        double gap = a - b;
        double square = gap > b
                ? head(a) * head(a) - (b * -b - (a - head(a)) * (a + head(a)))
                : head(2 * a) * head(b) - (gap * -gap - (head(2 * a) * (b - head(b)) + (2 * a - head(2 * a)) * b));
        return Math.sqrt(square) / scale;
    }
}
