package arcade.web.math;

/** The parts of a double, and polynomials. */
final class Doubles {
    /** The natural logarithm of 2, as a part with 32 bits and the rest. */
    static final double LN2_HEAD = 0.6931471803691238;

    static final double LN2_TAIL = 1.9082149292705877e-10;

    private Doubles() {}

    /** Returns the upper 32 bits without the sign. The algorithms' ranges are defined on these. */
    static int highWord(double x) {
        return (int) (Double.doubleToRawLongBits(x) >>> 32) & Integer.MAX_VALUE;
    }

    static double ofHighWord(int upperBits) {
        return Double.longBitsToDouble((long) upperBits << 32);
    }

    static double withHighWord(double x, int upperBits) {
        return Double.longBitsToDouble(((long) upperBits << 32) | (Double.doubleToRawLongBits(x) & 0xFFFFFFFFL));
    }

    /** Clears the lower 32 bits, so that products of two such are exact. */
    static double head(double x) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & 0xFFFFFFFF00000000L);
    }

    static boolean isNegative(double x) {
        return Double.doubleToRawLongBits(x) < 0;
    }

    static double withSignOf(double x, double magnitude) {
        return isNegative(x) ? -magnitude : magnitude;
    }

    /** Returns 2 to a power from -1022 to 1023. */
    static double twoTo(int power) {
        return ofHighWord((1023 + power) << 20);
    }

    /** Multiplies a number near 1 by 2 to a power, rounding once. */
    static double scaled(double x, int power) {
        return x * twoTo(power / 2) * twoTo(power - power / 2);
    }

    /** Evaluates by Horner's rule. The constant term comes first. */
    static double polynomial(double x, double[] terms) {
        double sum = terms[terms.length - 1];
        for (int i = terms.length - 2; i >= 0; i--) {
            sum = terms[i] + x * sum;
        }
        return sum;
    }
}
