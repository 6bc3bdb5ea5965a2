package arcade.games.rocks;

import arcade.kit.Canvas;

/** A saucer's missile, slow enough to dodge. A rock stops it. */
final class Bolt extends Missile {
    private static final int RANGE = 380;

    Bolt(double direction, double speed) {
        super(direction, speed, RANGE);
    }

    @Override
    protected void draw(Canvas canvas) {
        Art.draw(canvas, this);
    }
}
