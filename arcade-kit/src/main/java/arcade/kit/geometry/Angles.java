package arcade.kit.geometry;

/**
 * Directions in degrees, clockwise on the screen: 0 is right, 90 down, 180 left and 270 up. Results are the same on
 * every machine, which those of {@link Math#sin} are not, and exact at the four right angles.
 */
public final class Angles {
    private Angles() {}

    /** Returns how far a step of length 1 in this direction goes to the right. */
    public static double cos(double degrees) {
        return sine(degrees, 1);
    }

    /** Returns how far a step of length 1 in this direction goes down. */
    public static double sin(double degrees) {
        return sine(degrees, 0);
    }

    /** Returns the direction of a vector, from 0 up to 360. */
    public static double of(double dx, double dy) {
        return (Math.toDegrees(StrictMath.atan2(dy, dx)) + 360) % 360;
    }

    private static double sine(double degrees, int quartersAhead) {
        if (!Double.isFinite(degrees)) {
            throw new IllegalArgumentException(
                    "An angle must be finite, not " + degrees + ": look for a division by 0");
        }
        double turn = Math.abs(degrees) > 360 ? degrees % 360 : degrees;
        double quarters = Math.rint(turn / 90);
        double rest = Math.toRadians(turn - 90 * quarters);
        int quarter = (int) quarters + quartersAhead;
        double value = (quarter & 1) == 0 ? StrictMath.sin(rest) : StrictMath.cos(rest);
        return (quarter & 2) == 0 ? value : 0 - value;
    }
}
