package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.maze.Direction;
import java.util.List;

/** The flames of a blast, computed for each set of sides and each size. */
final class Flames {
    private static final String NAME = "flames";
    private static final int SIDE = 16;

    /** The half width in pixels, from the first frame to the last. */
    private static final double[] WIDTHS = {5.0, 7.4, 6.6, 7.2, 5.2, 3.0};

    private static final List<Color> HEAT = List.of(Color.WHITE, Color.YELLOW, Color.ORANGE, Color.RED);
    private static final Sprite SHEET =
            PixelArt.sprite(NAME, Glyph.of("\\\\//\n//\\\\", Color.YELLOW).withBackground(Color.rgb(0xF2601C)));

    private Flames() {}

    /** Returns a flame that has burnt for so many steps. */
    static Sprite sprite(int sides, int age) {
        return SHEET.withFrame(frame(sides, age * WIDTHS.length / Blasts.FLAME_STEPS));
    }

    /** Returns the small flame of a vent that is about to erupt. */
    static Sprite glow() {
        return SHEET.withGlyph(Glyph.of("^^^^\n╰══╯", Color.YELLOW));
    }

    static int frame(int sides, int size) {
        return size * 16 + sides;
    }

    static Resource picture() {
        int[] argb = new int[WIDTHS.length * 16 * SIDE * SIDE];
        for (int sides = 0; sides < 16; sides++) {
            for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
                paintInEachSize(argb, sides, pixel % SIDE, pixel / SIDE);
            }
        }
        return Resource.picture(NAME, Pixels.of(SIDE, argb.length / SIDE, argb)).withFrameSize(SIDE, SIDE);
    }

    private static void paintInEachSize(int[] argb, int sides, int x, int y) {
        double distance = distance(x - 7.5, y - 7.5, sides);
        for (int size = 0; size < WIDTHS.length; size++) {
            double ripple = ((x / 2 + y / 2 + size) % 4 - 1.5) / 3;
            double heat = (distance + ripple) / WIDTHS[size];
            argb[(frame(sides, size) * SIDE + y) * SIDE + x] = heat >= 1
                    ? 0
                    : HEAT.get((int) Math.max(0, heat * HEAT.size())).argb();
        }
    }

    /** Returns how far a point is from the lines that run from the middle to those sides. */
    private static double distance(double x, double y, int sides) {
        double nearest = StrictMath.sqrt(x * x + y * y);
        for (int i = 0; i < 4; i++) {
            Direction way = Direction.ALL.get(i);
            if ((sides & way.bit()) != 0 && x * way.dx() + y * way.dy() > 0) {
                nearest = Math.min(nearest, Math.abs(way.dx() == 0 ? x : y));
            }
        }
        return nearest;
    }
}
