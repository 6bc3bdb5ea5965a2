package arcade.kit;

/** Positions and distances as whole numbers of 1/65,536 pixel, so that edges meet exactly. */
final class Fixed {
    static final int BITS = 16;
    static final long ONE = 1 << BITS;
    static final int MAX_DISTANCE = 1_000_000;
    private static final long MAX_POSITION = 100_000_000_000L;

    /** Doubles of this size lie 1/65,536 apart, so adding it rounds to that. */
    private static final double ROUNDER = 0x1.8p36;

    private Fixed() {}

    static long of(int pixels) {
        return (long) pixels << BITS;
    }

    static long position(double pixels) {
        return checked(pixels, MAX_POSITION, "A position");
    }

    static long distance(double pixels) {
        return checked(pixels, MAX_DISTANCE, "A move");
    }

    /** Converts a number of pixels that needs no rounding. */
    static long exact(double pixels) {
        return (long) (pixels * ONE);
    }

    /** Rounds a distance as {@link #distance} does, and leaves it in pixels. */
    static double round(double pixels) {
        return pixels + ROUNDER - ROUNDER;
    }

    static double pixels(long fixed) {
        return (double) fixed / ONE;
    }

    static int size(int pixels, int least) {
        if (pixels < least || pixels > MAX_DISTANCE) {
            throw new IllegalArgumentException(
                    "A width or height is from " + least + " to " + MAX_DISTANCE + ", not " + pixels);
        }
        return pixels;
    }

    private static long checked(double pixels, double limit, String what) {
        if (!(Math.abs(pixels) <= limit)) {
            throw refusal(pixels, limit, what);
        }
        return (long) Math.rint(pixels * ONE);
    }

    private static IllegalArgumentException refusal(double pixels, double limit, String what) {
        return new IllegalArgumentException(what + " must be a number within " + (long) limit + " pixels of 0, not "
                + pixels + ": look for a division by 0");
    }
}
