package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.SeededRandom;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One rock's own jagged outline, and its tumbling. A small terminal shows the outline alone, in dots. */
final class RockArt {
    /** None is the colour of ore, the ship or a saucer. */
    private static final List<Color> LEVEL_COLORS = List.of(Color.SILVER, Color.VIOLET, Color.GREEN, Color.SKY);

    private static final int FLASH_STEPS = 4;
    private static final int STEPS_A_POSE = 6;

    final Color color;

    private final Outline rim;
    private final Outline facet;
    private final double spin;
    private int age;
    private @Nullable Group pose;

    RockArt(int radius, boolean ore, int level, long seed) {
        RandomGenerator random = SeededRandom.of(seed);
        color = ore ? Color.YELLOW : colorOf(level);
        spin = random.nextDouble(8, 22) / radius * (random.nextBoolean() ? 1 : -1);
        int corners = 6 + radius / 5;
        double[] outer = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            double angle = 360 * (i + random.nextDouble(-0.25, 0.25)) / corners;
            double reach = radius * (i % 5 == 3 ? random.nextDouble(0.7, 0.85) : random.nextDouble(0.98, 1.15));
            outer[2 * i] = Angles.cos(angle) * reach;
            outer[2 * i + 1] = Angles.sin(angle) * reach;
        }
        rim = new Outline(outer);
        // A face that runs along half the rim and back across the middle.
        double[] face = Arrays.copyOf(outer, 2 * (corners / 2 + 2));
        face[face.length - 2] = radius * random.nextDouble(-0.4, 0.1);
        face[face.length - 1] = radius * random.nextDouble(0.1, 0.4);
        facet = new Outline(face);
    }

    static Color colorOf(int level) {
        return LEVEL_COLORS.get((level - 1) % LEVEL_COLORS.size());
    }

    void step() {
        if (++age % STEPS_A_POSE == 0) {
            pose = null;
        }
    }

    void draw(Canvas canvas, double x, double y) {
        if (pose == null) {
            double angle = spin * age;
            Color ink = age < FLASH_STEPS ? Color.WHITE : color;
            pose = Group.of(
                    rim.turned(angle, Color.NIGHT.mix(ink, 0.14)).withGlyph(Glyph.NONE),
                    facet.turned(angle, Color.NIGHT.mix(ink, 0.28)).withGlyph(Glyph.NONE),
                    rim.turned(angle, ink).withOutline(2));
        }
        canvas.add(pose.withOffset(Canvas.pixel(x), Canvas.pixel(y)));
    }
}
