package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.kit.geometry.Angles;
import arcade.kit.show.Poster;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A stage's backdrop: a dithered nebula, stars and a planet, all too dim to be taken for a shot or a rock.
 *
 * @param slope the pixels by which the nebula falls for each one to the right
 */
record Sky(Color tint, double slope, int planetX, int planetY, int planetRadius) {
    static final int WIDTH = 320;
    static final int HEIGHT = 192;
    static final List<Sky> STAGES = List.of(
            new Sky(Color.BLUE, -0.36, 300, 200, 74),
            new Sky(Color.MAGENTA, 0.3, 36, 176, 52),
            new Sky(Color.TEAL, -0.1, 292, 6, 60),
            new Sky(Color.RED, 0.45, 160, 330, 180));

    private static final int STARS = 110;

    /** A small terminal leaves it out, as rocks there are dots too. */
    static Sprite sprite(int stage) {
        return Sprite.of("sky-" + stage, 0, 0).withScale(2).withGlyph(Glyph.NONE);
    }

    static List<Resource> resources() {
        List<Resource> all = new ArrayList<>();
        for (int stage = 0; stage < STAGES.size(); stage++) {
            all.add(STAGES.get(stage).paint(0.12).named(sprite(stage).path()));
        }
        return all;
    }

    /** Paints it with so much of its tint, from 0 to 1. */
    Poster paint(double brightness) {
        Poster poster = new Poster(WIDTH, HEIGHT);
        paintNebula(poster, brightness);
        RandomGenerator random = SeededRandom.of(planetX);
        for (int i = 0; i < STARS; i++) {
            Color star = i % 6 == 0 ? Color.GRAY : i % 2 == 0 ? Color.SLATE : Color.NAVY;
            poster.rect(random.nextInt(WIDTH), random.nextInt(HEIGHT), 1, 1, star.mix(Color.WHITE, brightness - 0.12));
        }
        paintPlanet(poster, brightness);
        return poster;
    }

    private void paintNebula(Poster poster, double brightness) {
        List<Color> shades = List.of(
                Color.BLACK.mix(Color.NIGHT, 0.55),
                Color.BLACK.mix(Color.NIGHT, 0.8),
                Color.NIGHT,
                Color.NIGHT.mix(tint, brightness / 2),
                Color.NIGHT.mix(tint, brightness));
        poster.rect(0, 0, WIDTH, HEIGHT, shades.get(0));
        for (int x = 0; x < WIDTH; x++) {
            int spine = (int) (92 + slope * (x - 160) + 14 * Angles.sin(1.7 * x) + 5 * Angles.sin(5.0 * x));
            int spread = (int) (17 + 5 * Angles.cos(2.3 * x));
            paintColumn(poster, x, spine, spread, shades);
        }
    }

    private static void paintColumn(Poster poster, int x, int spine, int spread, List<Color> shades) {
        int brightest = shades.size() - 1;
        int bottom = Math.min(HEIGHT, spine + brightest * spread);
        for (int y = Math.max(0, spine - brightest * spread); y < bottom; y++) {
            int distance = Math.abs(y - spine) + (x + y) % 2 * spread / 2;
            poster.rect(x, y, 1, 1, shades.get(Math.max(0, brightest - distance / spread)));
        }
    }

    /** Discs that shrink and darken away from the middle of the screen leave a lit crescent. */
    private void paintPlanet(Poster poster, double brightness) {
        double away = Angles.of(planetX - WIDTH / 2.0, planetY - HEIGHT / 2.0);
        for (int shade = 0; shade < 6; shade++) {
            int inset = shade * (shade + 1) / 2;
            int x = planetX + (int) (inset * Angles.cos(away));
            int y = planetY + (int) (inset * Angles.sin(away));
            poster.disc(x, y, planetRadius - inset, Color.BLACK.mix(tint, brightness * (3.2 - 0.5 * shade)));
        }
    }
}
