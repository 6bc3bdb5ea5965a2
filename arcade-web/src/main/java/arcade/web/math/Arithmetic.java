package arcade.web.math;

/** Java's division and remainders, where WebAssembly would trap or has none. */
public final class Arithmetic {
    private Arithmetic() {}

    public static int divide(int a, int b) {
        return b == -1 ? -a : a / nonZero(b);
    }

    public static long divide(long a, long b) {
        return b == -1 ? -a : a / nonZero(b);
    }

    public static int remainder(int a, int b) {
        return a % nonZero(b);
    }

    public static long remainder(long a, long b) {
        return a % nonZero(b);
    }

    private static int nonZero(int divisor) {
        return (int) nonZero((long) divisor);
    }

    private static long nonZero(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return divisor;
    }

    /** Does long division on the significands, ten bits at a time, which is exact. */
    public static double remainder(double a, double b) {
        if (b == 0 || Double.isNaN(b) || !Double.isFinite(a)) {
            return Double.NaN;
        } else if (Math.abs(a) < Math.abs(b)) {
            return a;
        }
        long divisor = significand(b);
        long rest = significand(a) % divisor;
        for (int bits = exponent(a) - exponent(b); bits > 0; bits -= 10) {
            rest = (rest << Math.min(10, bits)) % divisor;
        }
        return Doubles.withSignOf(a, Doubles.scaled((double) rest, exponent(b) - 1075));
    }

    private static int exponent(double x) {
        return Math.max(1, Doubles.highWord(x) >> 20);
    }

    private static long significand(double x) {
        return (Double.doubleToRawLongBits(x) & Long.MAX_VALUE) - ((exponent(x) - 1L) << 52);
    }
}
