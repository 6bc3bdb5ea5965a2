package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.Game;

/** A crystal or a pod, for a ship to fetch in time. It homes in on one that comes near. */
final class Pickup extends Body {
    enum Kind {
        /** Raises the multiplier. */
        CRYSTAL,
        SPREAD,
        RAPID,
        SHIELD
    }

    static final int POINTS = 100;

    private static final int STEPS = 10 * Game.SECOND;
    private static final int PULL_RANGE = 56;
    private static final double PULL_SPEED = 3;

    final Kind kind;

    private int stepsLeft = STEPS;

    Pickup(Kind kind) {
        super(9, 0);
        this.kind = kind;
    }

    /** Starts where a body has been destroyed, and drifts on its way. */
    void dropFrom(Body body) {
        dx = body.dx / 4;
        dy = body.dy / 4;
        enter(body.world(), body.centerX(), body.centerY());
    }

    int stepsLeft() {
        return stepsLeft;
    }

    @Override
    protected void run() {
        Ship ship = nearest(Ship.class).orElse(null);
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
