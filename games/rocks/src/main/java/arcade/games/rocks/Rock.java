package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.random.RandomGenerator;

/** A tumbling rock. One with ore hands that down to one of its halves, and the last piece leaves a crystal. */
final class Rock extends Hazard {
    enum Size {
        SMALL(10, 100, 1.15),
        MEDIUM(19, 50, 0.8),
        LARGE(34, 20, 0.5);

        final int radius;
        final int points;
        final double speed;

        Size(int radius, int points, double speed) {
            this.radius = radius;
            this.points = points;
            this.speed = speed;
        }
    }

    final Size size;
    final boolean ore;
    final RockArt art;

    private final Level level;

    Rock(Size size, boolean ore, Level level, double direction, RandomGenerator random) {
        super(size.radius, 6);
        this.size = size;
        this.ore = ore;
        this.level = level;
        art = new RockArt(size.radius, ore, level.number(), random.nextLong());
        push(direction, size.speed * level.pace() * random.nextDouble(0.75, 1.25));
    }

    /** Leaves its halves or its crystal. The halves fly to either side of the blow, never back at who struck it. */
    void split(double blow) {
        if (size != Size.SMALL) {
            Size half = size == Size.LARGE ? Size.MEDIUM : Size.SMALL;
            int heir = random().nextBoolean() ? 1 : -1;
            for (int side = -1; side <= 1; side += 2) {
                double direction = blow + side * random().nextDouble(30, 85);
                new Rock(half, ore && side == heir, level, direction, random())
                        .enter(
                                world(),
                                centerX() + Angles.cos(direction) * half.radius,
                                centerY() + Angles.sin(direction) * half.radius);
            }
        } else if (ore) {
            new Crystal(dx / 4, dy / 4).enter(world(), centerX(), centerY());
        }
    }

    @Override
    int points() {
        return size.points;
    }

    @Override
    protected void run() {
        art.step();
        coast();
    }

    @Override
    protected void draw(Canvas canvas) {
        art.draw(canvas, centerX(), centerY());
    }
}
