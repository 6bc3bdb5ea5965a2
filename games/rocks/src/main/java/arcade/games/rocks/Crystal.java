package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.Game;

/** Raises the multiplier, if the ship fetches it in time. It homes in on a ship that comes near. */
final class Crystal extends Body {
    static final int POINTS = 100;
    private static final int STEPS = 10 * Game.SECOND;

    private static final int PULL_RANGE = 56;
    private static final double PULL_SPEED = 3;

    private int stepsLeft = STEPS;

    Crystal(double dx, double dy) {
        super(9, 0);
        this.dx = dx;
        this.dy = dy;
    }

    int stepsLeft() {
        return stepsLeft;
    }

    @Override
    protected void run() {
        Ship ship = world().first(Ship.class).orElse(null);
        if (--stepsLeft == 0) {
            remove();
        } else if (ship != null && gapTo(ship) < PULL_RANGE) {
            moveAtAngle(bearingOf(ship), PULL_SPEED);
        } else {
            coast();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        Art.draw(canvas, this);
    }
}
