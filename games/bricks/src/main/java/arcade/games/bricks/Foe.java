package arcade.games.bricks;

import arcade.kit.Actor;

/** What moves about the court for a ball or a bolt to hit. */
abstract class Foe extends Actor {
    Foe(int width, int height) {
        super(width, height);
    }

    /** Takes a hit, and returns what that is worth before any multiplier: 0 if it had no effect. */
    abstract int takeHit();
}
