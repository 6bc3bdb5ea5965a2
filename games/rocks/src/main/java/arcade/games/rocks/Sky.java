package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.kit.geometry.Angles;
import java.util.random.RandomGenerator;

/** The backdrop: a faint, dithered nebula and its stars, all too dim to be taken for a shot. */
final class Sky {
    private static final String NAME = "sky";
    private static final int SCALE = 2;
    private static final int WIDTH = Belt.WIDTH / SCALE;
    private static final int HEIGHT = Belt.HEIGHT / SCALE;
    private static final int STARS = 110;

    /** A small terminal leaves it out, as rocks there are dots too. */
    static final Sprite SPRITE = Sprite.of(NAME, 0, 0).withScale(SCALE).withGlyph(Glyph.NONE);

    private Sky() {}

    static Resource resource() {
        int[] shades = {
            Color.BLACK.mix(Color.NIGHT, 0.55).argb(),
            Color.BLACK.mix(Color.NIGHT, 0.8).argb(),
            Color.NIGHT.argb(),
            Color.NIGHT.mix(Color.NAVY, 0.2).argb(),
            Color.NIGHT.mix(Color.PURPLE, 0.2).argb()
        };
        int[] argb = new int[WIDTH * HEIGHT];
        for (int x = 0; x < WIDTH; x++) {
            int spine = (int) (150 - 0.36 * x + 14 * Angles.sin(1.7 * x) + 5 * Angles.sin(5.0 * x));
            int spread = (int) (17 + 5 * Angles.cos(2.3 * x));
            for (int y = 0; y < HEIGHT; y++) {
                int distance = Math.abs(y - spine) + (x + y) % 2 * spread / 2;
                argb[y * WIDTH + x] = shades[Math.max(0, shades.length - 1 - distance / spread)];
            }
        }
        RandomGenerator random = SeededRandom.of(1);
        for (int i = 0; i < STARS; i++) {
            argb[random.nextInt(argb.length)] =
                    (i % 6 == 0 ? Color.GRAY : i % 2 == 0 ? Color.SLATE : Color.NAVY).argb();
        }
        return Resource.picture(NAME, Pixels.of(WIDTH, HEIGHT, argb));
    }
}
