package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.random.RandomGenerator;

/** A tumbling rock, which splits twice unless its material says otherwise. */
final class Rock extends Hazard {
    enum Size {
        SMALL(10, 100, 1.15, 0),
        MEDIUM(19, 50, 0.8, 1),
        LARGE(34, 20, 0.5, 2);

        final int radius;
        final int points;
        final double speed;

        /** The hits that iron of this size survives. */
        final int rings;

        Size(int radius, int points, double speed, int rings) {
            this.radius = radius;
            this.points = points;
            this.speed = speed;
            this.rings = rings;
        }
    }

    enum Material {
        STONE,
        /** One of its halves is ore again, and the last piece leaves a crystal. */
        ORE,
        /** Takes three hits when large and two when medium, and is worth double. */
        IRON,
        /** Goes straight into small pieces. */
        ICE,
        /** Starts at medium size, and leaves a {@link Blast} in place of halves. */
        MAGMA
    }

    static final int SPLINTERS = 6;

    final Size size;
    final Material material;
    final RockArt art;

    private final Level level;

    Rock(Size size, Material material, Level level, double direction, RandomGenerator random) {
        super(size.radius, 6);
        this.size = size;
        this.material = material;
        this.level = level;
        armor = material == Material.IRON ? size.rings : 0;
        art = new RockArt(size.radius, material, level.stage(), random.nextLong());
        push(direction, size.speed * level.pace() * random.nextDouble(0.75, 1.25));
    }

    /** The pieces fly to either side of the blow, never straight back at who struck it. */
    @Override
    void breakUp(double blow) {
        if (size == Size.SMALL) {
            if (material == Material.ORE) {
                new Pickup(Pickup.Kind.CRYSTAL).dropFrom(this);
            }
        } else if (material == Material.ICE) {
            for (int i = 0; i < SPLINTERS; i++) {
                shed(Size.SMALL, material, blow + 48 * (i - (SPLINTERS - 1) / 2.0));
            }
        } else if (material != Material.MAGMA) {
            Size half = size == Size.LARGE ? Size.MEDIUM : Size.SMALL;
            int oreSide = random().nextBoolean() ? 1 : -1;
            for (int side = -1; side <= 1; side += 2) {
                boolean losesOre = material == Material.ORE && side != oreSide;
                shed(half, losesOre ? Material.STONE : material, blow + side * random().nextDouble(30, 85));
            }
        }
    }

    private void shed(Size piece, Material madeOf, double direction) {
        int out = radius - piece.radius;
        new Rock(piece, madeOf, level, direction, random())
                .enter(world(), centerX() + Angles.cos(direction) * out, centerY() + Angles.sin(direction) * out);
    }

    @Override
    int points() {
        return size.points * (material == Material.IRON ? 2 : 1);
    }

    @Override
    protected void run() {
        art.step();
        coast();
    }

    @Override
    protected void draw(Canvas canvas) {
        art.draw(canvas, this);
    }
}
