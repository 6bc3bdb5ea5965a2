package arcade.games.invaders;

import arcade.kit.Actor;

/** Falls from a saucer or a boss's gun, through everything, for a cannon to catch. */
final class Capsule extends Actor {
    static final int POINTS = 50;

    final Power power;

    Capsule(Power power) {
        super(24, 16);
        this.power = power;
    }

    @Override
    protected void run() {
        if (move(0, 1.75) && isOutside()) {
            remove();
        }
    }
}
