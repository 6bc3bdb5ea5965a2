package arcade.games.rocks;

import arcade.kit.Canvas;

/** The ship's missile. */
final class Shot extends Missile {
    static final double SPEED = 7;
    static final int RANGE = 260;

    Shot(double direction) {
        super(direction, SPEED, RANGE);
    }

    @Override
    protected void draw(Canvas canvas) {
        Art.draw(canvas, this);
    }
}
