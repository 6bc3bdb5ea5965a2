package arcade.games.rocks;

import arcade.kit.Canvas;

/** A ship's missile. */
final class Shot extends Missile {
    static final double SPEED = 7;
    static final int RANGE = 260;

    final Ship owner;

    Shot(Ship owner, double direction) {
        super(direction, SPEED, RANGE);
        this.owner = owner;
    }

    @Override
    protected void draw(Canvas canvas) {
        Art.draw(canvas, this);
    }
}
