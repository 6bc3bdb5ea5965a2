package arcade.games.invaders;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Pixels;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import java.util.Arrays;
import java.util.List;

/** The night sky, the hills and the ground. It is all dim, so that nothing in it can be taken for a bomb. */
final class Scenery {
    // In the pictures' pixels, which are shown at twice their size.
    private static final int WIDTH = Battle.WIDTH / 2;
    private static final int HEIGHT = Battle.GROUND / 2;
    private static final int HORIZON_HEIGHT = 56;
    private static final int MOON_X = 268;
    private static final int MOON_Y = 108;
    private static final int MOON_RADIUS = 22;

    private Scenery() {}

    /** Returns all of it, with a glow of this colour behind the hills. */
    static Drawable of(Color glow) {
        int depth = Header.DEFAULT_HEIGHT - Battle.GROUND;
        return Group.of(
                Art.sprite("sky", 0, Glyph.NONE),
                Art.sprite("horizon", 0, Glyph.NONE).withTint(glow).at(0, Battle.GROUND - 2 * HORIZON_HEIGHT),
                Rect.of(0, Battle.GROUND, Battle.WIDTH, depth, Color.NIGHT.mix(glow, 0.25)),
                Rect.of(0, Battle.GROUND, Battle.WIDTH, 2, Color.NIGHT.mix(glow, 0.7))
                        .withGlyph(Glyph.NONE));
    }

    static List<Resource> resources() {
        return List.of(Resource.picture("sky", sky()), Resource.picture("horizon", horizon()));
    }

    private static Pixels sky() {
        int[] argb = new int[WIDTH * HEIGHT];
        Arrays.fill(argb, Color.NIGHT.argb());
        SeededRandom random = SeededRandom.of(3);
        for (int star = 0; star < 110; star++) {
            argb[random.nextInt(argb.length)] = (star % 2 == 0 ? Color.SLATE : Color.NAVY).argb();
        }
        int lit = Color.SLATE.argb();
        int dusk = Color.NAVY.argb();
        int dark = Color.NIGHT.mix(Color.NAVY, 0.35).argb();
        for (int y = -MOON_RADIUS; y <= MOON_RADIUS; y++) {
            for (int x = -MOON_RADIUS; x <= MOON_RADIUS; x++) {
                if (isInMoon(x, y)) {
                    int color = isInMoon(x + 11, y + 6) ? dark : isInMoon(x + 4, y + 2) ? dusk : lit;
                    argb[(MOON_Y + y) * WIDTH + MOON_X + x] = color;
                }
            }
        }
        return Pixels.of(WIDTH, HEIGHT, argb);
    }

    private static boolean isInMoon(int x, int y) {
        return x * x + y * y < MOON_RADIUS * MOON_RADIUS - 4;
    }

    /** Returns greys for a tint to colour: bands of glow, and two ranges of hills before them. */
    private static Pixels horizon() {
        int[] argb = new int[WIDTH * HORIZON_HEIGHT];
        for (int x = 0; x < WIDTH; x++) {
            int far = 12 + ridge(x + 20, 94) / 3 + ridge(x, 26) / 3;
            int near = 3 + ridge(x + 50, 138) / 6 + ridge(x, 34) / 4;
            for (int y = 0; y < HORIZON_HEIGHT; y++) {
                int height = HORIZON_HEIGHT - y;
                int band = (y + 2 * ((x + y) % 2)) / 7;
                argb[y * WIDTH + x] = height <= near
                        ? 0xFF141414
                        : height <= far
                                ? 0xFF262626
                                : Color.WHITE.withAlpha(14 * band).argb();
            }
        }
        return Pixels.of(WIDTH, HORIZON_HEIGHT, argb);
    }

    private static int ridge(int x, int period) {
        return Math.abs(x % period - period / 2);
    }
}
