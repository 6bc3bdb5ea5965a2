package arcade.games.bricks;

import arcade.kit.Actor;

/** Falls from a turret or the warden, and slows a paddle that it hits. */
final class Spark extends Actor {
    static final int SIZE = 10;
    static final double SPEED = 2.2;

    private final double dx;

    Spark(double dx) {
        super(SIZE, SIZE);
        this.dx = dx;
    }

    @Override
    protected void run() {
        if (move(dx, SPEED) && (isOutside() || x() < Wall.LEFT || x() + SIZE > Wall.RIGHT)) {
            remove();
        }
    }
}
