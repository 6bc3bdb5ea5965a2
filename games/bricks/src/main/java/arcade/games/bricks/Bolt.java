package arcade.games.bricks;

import arcade.kit.Actor;

/** A shot from the paddle's laser. */
final class Bolt extends Actor {
    Bolt() {
        super(4, 12);
    }

    @Override
    protected void run() {
        move(0, -9);
    }
}
