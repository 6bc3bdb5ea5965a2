package arcade.games.bricks;

import arcade.kit.Actor;

/** A power on its way down. */
final class Capsule extends Actor {
    static final int WIDTH = 24;
    static final int HEIGHT = 16;
    static final double SPEED = 1.6;

    private final Power power;

    Capsule(Power power) {
        super(WIDTH, HEIGHT);
        this.power = power;
    }

    Power power() {
        return power;
    }

    @Override
    protected void run() {
        if (move(0, SPEED) && isOutside()) {
            remove();
        }
    }
}
