package arcade.games.summit;

/**
 * An avalanche that comes from the left, or lava that rises. Its front is a distance along its way: an x for an
 * avalanche, and minus a y for lava. In most levels both speeds are 0.
 */
record Flood(double avalancheSpeed, double lavaSpeed) {
    /** The steps for which it waits in view, after the start and after each fall. */
    static final int DELAY = 100;

    boolean exists() {
        return avalancheSpeed > 0 || isLava();
    }

    boolean isLava() {
        return lavaSpeed > 0;
    }

    /** Returns the front with which it starts behind a climber. */
    double startBehind(Box climber) {
        return placeOf(climber) - (isLava() ? 28 : 96);
    }

    /** Returns the front one step later. It hurries while it is far behind. */
    double advance(double front, Box climber) {
        boolean far = lead(front, climber) > (isLava() ? 170 : 300);
        return front + (avalancheSpeed + lavaSpeed) * (far ? 2 : 1);
    }

    /** Returns how far ahead of the front a climber is. */
    double lead(double front, Box climber) {
        return exists() ? placeOf(climber) - front : Double.POSITIVE_INFINITY;
    }

    private double placeOf(Box climber) {
        return isLava() ? -climber.centerY() : climber.centerX();
    }
}
