package arcade.games.rocks;

import arcade.kit.geometry.Angles;

/** Something fired, which flies straight until its range is spent. */
abstract class Missile extends Body {
    final double direction;

    private int stepsLeft;

    Missile(double direction, double speed, int range) {
        super(2, 2);
        this.direction = direction;
        stepsLeft = (int) (range / speed);
        push(direction, speed);
        setDrawLevel(1);
    }

    /** Starts at the rim of whoever fires it. */
    final void leave(Body gun) {
        enter(
                gun.world(),
                gun.centerX() + Angles.cos(direction) * gun.radius,
                gun.centerY() + Angles.sin(direction) * gun.radius);
    }

    @Override
    protected final void run() {
        if (stepsLeft-- == 0) {
            remove();
        } else {
            coast();
        }
    }
}
