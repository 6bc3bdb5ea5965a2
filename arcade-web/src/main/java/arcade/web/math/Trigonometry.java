package arcade.web.math;

import static arcade.web.math.Doubles.head;
import static arcade.web.math.Doubles.highWord;
import static arcade.web.math.Doubles.ofHighWord;
import static arcade.web.math.Doubles.polynomial;

/** The sine, the cosine and the tangent. */
public final class Trigonometry {
    private static final int EIGHTH_TURN = highWord(Math.PI / 4);

    private static final double SINE_FIRST = -0.16666666666666632;
    private static final double[] SINE = {
        0.00833333333332249,
        -0.0001984126982985795,
        2.7557313707070068e-06,
        -2.5050760253406863e-08,
        1.58969099521155e-10
    };
    private static final double[] COSINE = {
        0.0416666666666666,
        -0.001388888888887411,
        2.480158728947673e-05,
        -2.7557314351390663e-07,
        2.087572321298175e-09,
        -1.1359647557788195e-11
    };
    private static final double TANGENT_FIRST = 0.3333333333333341;
    private static final double[] TANGENT_ODD = {
        0.13333333333320124,
        0.021869488294859542,
        0.0035920791075913124,
        0.0005880412408202641,
        7.817944429395571e-05,
        -1.8558637485527546e-05
    };
    private static final double[] TANGENT_EVEN = {
        0.05396825397622605, 0.0088632398235993, 0.0014562094543252903,
        0.0002464631348184699, 7.140724913826082e-05, 2.590730518636337e-05
    };

    private Trigonometry() {}

    public static double sin(double x) {
        if (highWord(x) > EIGHTH_TURN) {
            return sine(x, 0);
        }
        double square = x * x;
        return Math.abs(x) < 0x1p-27 ? x : x + square * x * (SINE_FIRST + square * polynomial(square, SINE));
    }

    public static double cos(double x) {
        return highWord(x) > EIGHTH_TURN ? sine(x, 1) : smallCosine(x, 0);
    }

    private static double sine(double x, int moreQuarters) {
        if (!Double.isFinite(x)) {
            return Double.NaN;
        }
        Angle angle = Angle.of(x);
        int quarters = angle.quarters() + moreQuarters;
        double value =
                (quarters & 1) == 0 ? smallSine(angle.head(), angle.tail()) : smallCosine(angle.head(), angle.tail());
        return (quarters & 2) == 0 ? value : -value;
    }

    private static double smallSine(double x, double tail) {
        double square = x * x;
        double cube = square * x;
        return Math.abs(x) < 0x1p-27
                ? x
                : x - ((square * (0.5 * tail - cube * polynomial(square, SINE)) - tail) - cube * SINE_FIRST);
    }

    private static double smallCosine(double x, double tail) {
        double square = x * x;
        double rest = square * (square * polynomial(square, COSINE)) - x * tail;
        // About a quarter of x is taken from both terms, which keeps their difference exact.
        double shift = highWord(x) < 0x3FD33333
                ? 0
                : highWord(x) > 0x3fe90000 ? 0.28125 : ofHighWord(highWord(x) - 0x00200000);
        return (1 - shift) - ((0.5 * square - shift) - rest);
    }

    public static double tan(double x) {
        if (!Double.isFinite(x)) {
            return Double.NaN;
        }
        Angle angle = highWord(x) > EIGHTH_TURN ? Angle.of(x) : new Angle(0, x, 0);
        boolean inverted = (angle.quarters() & 1) != 0;
        double a = angle.head();
        if (Math.abs(a) < 0x1p-28) {
            return inverted ? negativeInverse(a, angle.tail()) : a;
        } else if (highWord(a) < 0x3FE59428) {
            double excess = tangentExcess(a, angle.tail());
            return inverted ? negativeInverse(a, excess) : a + excess;
        }
        double sign = a < 0 ? -1 : 1;
        double toEighth = (Math.PI / 4 - sign * a) + (3.061616997868383e-17 - sign * angle.tail());
        double excess = tangentExcess(toEighth, 0);
        double tangent = toEighth + excess;
        double one = inverted ? -1 : 1;
        return sign * (one - 2 * (toEighth - (tangent * tangent / (tangent + one) - excess)));
    }

    /** Returns by how much the tangent of x and its tail is more than x. */
    private static double tangentExcess(double x, double tail) {
        double square = x * x;
        double cube = square * x;
        double series = polynomial(square * square, TANGENT_ODD) + square * polynomial(square * square, TANGENT_EVEN);
        return tail + square * (cube * series + tail) + TANGENT_FIRST * cube;
    }

    /** Returns -1 over a sum, with the bits that adding would lose. */
    private static double negativeInverse(double large, double small) {
        double sum = head(large + small);
        double inverse = -1 / (large + small);
        return head(inverse) + inverse * ((1 + head(inverse) * sum) + head(inverse) * (small - (sum - large)));
    }
}
