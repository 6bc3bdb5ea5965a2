package arcade.games.invaders;

import arcade.kit.Actor;
import arcade.kit.World;

/** What an alien drops. */
final class Bomb extends Actor {
    private static final double MAX_AIMED_SLANT = 0.3;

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

    /** Drops one from a point. The slant is how far it goes to the right for each pixel that it falls. */
    static void drop(World world, Level level, Species species, double x, double y, double slant) {
        double speed = level.bombSpeed(species);
        world.add(new Bomb(species, speed * slant, speed), x - 4, y);
    }

    /** Drops a seer's bomb from a point, as nearly at an x on the ground as it can slant. */
    static void aim(World world, Level level, double x, double y, double target) {
        double slant = (target - x) / (Cannon.TOP - y);
        drop(world, level, Species.SEER, x, y, Math.max(-MAX_AIMED_SLANT, Math.min(MAX_AIMED_SLANT, slant)));
    }

    @Override
    protected void run() {
        if (move(dx, dy) && isOutside()) {
            remove();
        }
    }
}
