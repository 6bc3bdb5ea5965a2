package arcade.games.bricks;

import arcade.kit.geometry.Angles;

/** Bobs once across the court below the wall. One hit pops it. */
final class Drifter extends Foe {
    static final int SIZE = 24;
    static final int POINTS = 100;

    private static final double SPEED = 0.6;

    private final int direction;
    private int age;

    /** The direction is 1 to cross to the right, or -1. */
    Drifter(int direction) {
        super(SIZE, SIZE);
        this.direction = direction;
    }

    @Override
    protected void added() {
        place(direction > 0 ? Wall.LEFT : Wall.RIGHT - SIZE, 228);
    }

    @Override
    int takeHit() {
        remove();
        return POINTS;
    }

    @Override
    protected void run() {
        if (++age * SPEED > Wall.RIGHT - Wall.LEFT - SIZE) {
            remove();
        } else {
            move(direction * SPEED, 0.4 * Angles.cos(2.0 * age));
        }
    }
}
