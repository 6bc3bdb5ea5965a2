package arcade.games.claim;

/** The two ways to draw: half the speed earns twice the points. */
enum Pen {
    FAST(2, 5),
    SLOW(1, 10);

    private final int speed;
    private final int pointsPerTile;

    Pen(int speed, int pointsPerTile) {
        this.speed = speed;
        this.pointsPerTile = pointsPerTile;
    }

    /** Returns the pixels drawn in a step. */
    int speed() {
        return speed;
    }

    int pointsPerTile() {
        return pointsPerTile;
    }

    Pen other() {
        return this == FAST ? SLOW : FAST;
    }
}
