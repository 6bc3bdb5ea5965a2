package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import arcade.kit.show.Poster;

/** The hills, stars and fireworks behind a closing scene. */
final class NightSky {
    static final int FIREWORK_INTERVAL = 24;

    private static final String NAME = "night";
    private static final int FIREWORK_STEPS = 3 * FIREWORK_INTERVAL;
    private static final int SPARKS = 16;

    /** The centres of the fireworks in turn, as x and y, clear of the scene's text and figures. */
    private static final int[][] PLACES = {
        {72, 176}, {560, 144}, {150, 216}, {500, 208}, {56, 96}, {584, 200}, {112, 232}
    };

    private NightSky() {}

    static Resource paint() {
        Poster sky = new Poster(320, 160).gradient(0, 160, Color.NIGHT, Color.PURPLE.mix(Color.NIGHT, 0.35));
        SeededRandom random = SeededRandom.of(1);
        for (int i = 0; i < 70; i++) {
            sky.rect(random.nextInt(320), random.nextInt(130), 1, 1, Color.WHITE.withAlpha(random.nextInt(30, 130)));
        }
        for (int x = 10; x < 340; x += 75) {
            sky.disc(x, 200, random.nextInt(58, 72), Color.NAVY.mix(Color.NIGHT, 0.5));
        }
        return sky.named(NAME);
    }

    /** Returns where the firework is that bursts at an age of the scene. */
    static int fireworkX(int age) {
        return PLACES[age / FIREWORK_INTERVAL % PLACES.length][0];
    }

    /** A terminal leaves the sky black, so that the sparks stand out. */
    static void draw(Canvas canvas, int age) {
        canvas.add(Sprite.of(NAME, 0, 0).withScale(2).withGlyph(Glyph.NONE));
        for (int i = age / FIREWORK_INTERVAL; i >= 0 && age - i * FIREWORK_INTERVAL < FIREWORK_STEPS; i--) {
            Color color = Avatar.ALL.get(i % Avatar.ALL.size()).color;
            drawFirework(canvas, PLACES[i % PLACES.length], color, age - i * FIREWORK_INTERVAL);
        }
    }

    /** Three rings of sparks that slow down, sink and fade. */
    private static void drawFirework(Canvas canvas, int[] center, Color color, int age) {
        double left = 1 - age / (double) FIREWORK_STEPS;
        for (int ring = 1; ring <= 3; ring++) {
            double radius = (8 + 14 * ring) * (1 - left * left * left);
            Color shade = (ring == 1 ? Color.YELLOW : color).withAlpha((int) Math.min(255, 600 * left));
            Glyph glyph = ring == 1 ? Glyph.NONE : Glyph.of(ring == 3 && left > 0.3 ? "*" : "·", color);
            for (int spark = 0; spark < SPARKS; spark++) {
                double angle = 360 * (spark + ring / 2.0) / SPARKS;
                int x = Canvas.pixel(center[0] + radius * Angles.cos(angle));
                int y = Canvas.pixel(center[1] + radius * Angles.sin(angle) + age * age / 300.0);
                canvas.add(Rect.of(x, y, 1 + ring, 1 + ring, shade).withGlyph(glyph));
            }
        }
    }
}
