package arcade.games.bricks;

import arcade.kit.Actor;

/** A shot from the paddle's laser. */
final class Bolt extends Actor {
    final int player;

    Bolt(int player) {
        super(4, 12);
        this.player = player;
    }

    @Override
    protected void run() {
        move(0, -9);
    }
}
