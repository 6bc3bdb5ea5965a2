package arcade.games.rocks;

import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.SeededRandom;
import arcade.games.rocks.Rock.Material;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One rock's own outline, and its tumbling. A small terminal shows the outline alone, in dots. Each material has a shape
 * or a mark as well as a colour: ore a gem, iron six sides and a ring for each hit, ice spikes, and magma a core.
 */
final class RockArt {
    /** Stone by stage. None is the colour of another material, a ship or a saucer. */
    private static final List<Color> STONE_COLORS = List.of(Color.rgb(0xC9A889), Color.VIOLET, Color.GREEN, Color.GRAY);

    private static final Drawable GEM =
            Polygon.of(Color.YELLOW, 0, -6, 5, 0, 0, 6, -5, 0).withGlyph(Glyph.of("◇", Color.YELLOW));
    private static final int FLASH_STEPS = 4;
    private static final int STEPS_A_POSE = 6;

    final Color color;

    private final Outline rim;
    private final Outline facet;
    private final double spin;
    private int age;
    private @Nullable Group pose;

    RockArt(int radius, Material material, int stage, long seed) {
        RandomGenerator random = SeededRandom.of(seed);
        color = switch (material) {
            case STONE -> STONE_COLORS.get(stage);
            case ORE -> Color.YELLOW;
            case IRON -> Color.SILVER;
            case ICE -> Color.SKY;
            case MAGMA -> Color.ORANGE;
        };
        spin = random.nextDouble(8, 22) / radius * (random.nextBoolean() ? 1 : -1);
        int corners =
                material == Material.IRON ? 6 : material == Material.ICE ? (radius > 20 ? 14 : 8) : 6 + radius / 5;
        double[] outer = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            double angle = 360 * (i + (material == Material.IRON ? 0 : random.nextDouble(-0.25, 0.25))) / corners;
            double reach = radius * reach(material, i, random);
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

    /** Returns how far out a corner lies, in radii. */
    private static double reach(Material material, int corner, RandomGenerator random) {
        return switch (material) {
            case IRON -> 1.1;
            case ICE -> corner % 2 == 0 ? random.nextDouble(1, 1.18) : random.nextDouble(0.6, 0.8);
            default -> corner % 5 == 3 ? random.nextDouble(0.7, 0.85) : random.nextDouble(0.98, 1.15);
        };
    }

    void step() {
        if (++age % STEPS_A_POSE == 0) {
            pose = null;
        }
    }

    void draw(Canvas canvas, Rock rock) {
        if (pose == null) {
            pose = pose(rock);
        }
        canvas.add(pose.withOffset(Canvas.pixel(rock.centerX()), Canvas.pixel(rock.centerY())));
    }

    private Group pose(Rock rock) {
        double angle = spin * age;
        Color ink = age < FLASH_STEPS ? Color.WHITE : color;
        List<Drawable> parts = new ArrayList<>();
        parts.add(rim.turned(angle, Color.NIGHT.mix(ink, 0.16)).withGlyph(Glyph.NONE));
        parts.add(facet.turned(angle, Color.NIGHT.mix(ink, 0.32)).withGlyph(Glyph.NONE));
        parts.add(rim.turned(angle, ink).withOutline(2));
        for (int ring = 1; ring <= rock.armor; ring++) {
            parts.add(
                    rim.scaled(1 - 8.0 * ring / rock.radius).turned(angle, ink).withOutline(2));
        }
        if (rock.material == Material.ORE) {
            parts.add(GEM);
        } else if (rock.material == Material.MAGMA) {
            addCore(parts, angle, rock.radius);
        }
        return Group.of(parts);
    }

    private void addCore(List<Drawable> parts, double angle, int radius) {
        boolean bright = age / 18 % 2 == 0;
        for (int crack = 0; crack < 360; crack += 72) {
            int x = Canvas.pixel(0.8 * radius * Angles.cos(angle + crack));
            int y = Canvas.pixel(0.8 * radius * Angles.sin(angle + crack));
            parts.add(Line.of(0, 0, x, y, Color.RED).withThickness(2).withGlyph(Glyph.NONE));
        }
        Color core = bright ? Color.YELLOW : Color.ORANGE;
        parts.add(Circle.around(0, 0, bright ? 7 : 5, core)
                .withGlyph(Glyph.of("!!", Color.BLACK).withBackground(core)));
    }
}
