package arcade.games.invaders;

import arcade.kit.Actor;

/** What an alien drops. */
final class Bomb extends Actor {
    final Species species;
    final double dx;
    final double dy;

    Bomb(Species species, double dx, double dy) {
        super(8, 16);
        setHitBox(1, 2, 6, 12);
        this.species = species;
        this.dx = dx;
        this.dy = dy;
    }

    @Override
    protected void run() {
        if (move(dx, dy) && isOutside()) {
            remove();
        }
    }
}
