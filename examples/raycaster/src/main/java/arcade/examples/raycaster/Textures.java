package arcade.examples.raycaster;

import arcade.api.Color;
import arcade.api.Pixels;
import java.util.function.IntBinaryOperator;

/** Square pictures that are worked out pixel by pixel. */
final class Textures {
    static final int SIDE = 32;
    static final Pixels STONE = masonry(Color.rgb(0x8C93B5), 16, 8);
    static final Pixels BRICK = masonry(Color.rgb(0xD0603C), 8, 4);
    static final Pixels FLOOR = masonry(Color.rgb(0x9A8468), 16, 16);
    static final Pixels CEILING = masonry(Color.rgb(0x4A4560), 32, 8);
    static final Pixels GEM = paint(Textures::gem);
    static final Pixels GLOW = paint((x, y) -> {
        double rest = Math.max(0, 1 - StrictMath.hypot(x - 15.5, y - 15.5) / 16);
        return Color.ORANGE
                .mix(Color.CREAM, 2 * rest - 1)
                .withAlpha((int) (255 * rest * rest))
                .argb();
    });

    private Textures() {}

    private static Pixels paint(IntBinaryOperator colour) {
        int[] argb = new int[SIDE * SIDE];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = colour.applyAsInt(i % SIDE, i / SIDE);
        }
        return Pixels.of(SIDE, SIDE, argb);
    }

    /** Rows of blocks, each with a shade of its own, a lit top edge and dark joints. */
    private static Pixels masonry(Color colour, int width, int height) {
        return paint((x, y) -> {
            int along = (x + y / height % 2 * width / 2) % SIDE;
            boolean joint = along % width == 0 || y % height == height - 1;
            double shade = 0.25 * noise(along / width, y / height) + 0.12 * noise(x, y) + (y % height == 0 ? 0 : 0.12);
            return colour.mix(Color.NIGHT, joint ? 0.7 : shade).argb();
        });
    }

    private static double noise(int x, int y) {
        int mixed = (x * 73 + y * 151 + 7) * 0x2C1B3C6D;
        return (((mixed ^ (mixed >>> 15)) * 0x297A2D39) >>> 24) / 255.0;
    }

    private static int gem(int x, int y) {
        double across = Math.abs(x - 15.5);
        if (y < 4 || across > Math.min(y + 4, (32 - y) * 0.75)) {
            return 0;
        }
        Color facet = across < (y < 12 ? y - 4 : (32 - y) * 0.3) ? Color.CYAN : x < 16 ? Color.SKY : Color.BLUE;
        return facet.mix(Color.WHITE, y < 12 ? 0.55 : 0).argb();
    }
}
