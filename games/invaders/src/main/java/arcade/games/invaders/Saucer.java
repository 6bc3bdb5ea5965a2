package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Actor;
import arcade.kit.Spawner;

/** Crosses the top of the screen once. Shot down, it leaves a {@link Capsule}. */
final class Saucer extends Actor {
    static final int POINTS = 150;

    private static final int WIDTH = 48;
    private static final int TOP = 20;
    private static final double SPEED = 1.75;

    final double dx;

    private Saucer(double dx) {
        super(WIDTH, 20);
        this.dx = dx;
    }

    @Override
    protected void run() {
        if (move(dx, 0) && isOutside()) {
            remove();
        }
    }

    /** Sends a saucer now and then, from either side. It stops when few aliens are left, so that stalling never pays. */
    static final class Patrol extends Spawner {
        static final int FEWEST_ALIENS = 6;

        private int wait;

        Patrol() {
            super(Saucer.class);
        }

        @Override
        protected void activated() {
            wait = random().nextInt(5 * SECOND, 9 * SECOND);
        }

        @Override
        protected void run() {
            if (count() == 0 && --wait <= 0 && world().count(Alien.class) >= FEWEST_ALIENS) {
                wait = random().nextInt(10 * SECOND, 16 * SECOND);
                boolean fromLeft = random().nextBoolean();
                world().add(new Saucer(fromLeft ? SPEED : -SPEED), fromLeft ? -WIDTH : Battle.WIDTH, TOP);
            }
        }
    }
}
