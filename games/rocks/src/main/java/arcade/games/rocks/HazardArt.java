package arcade.games.rocks;

import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Rect;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.ArrayList;
import java.util.List;

/** The dangers that are drawn in lines: comets, blasts, the black hole and the mothership's plates. */
final class HazardArt {
    private static final Outline PLATE = new Outline(7, -11, 10, 0, 7, 11, -5, 14, -1, 0, -5, -14);
    private static final int DASH = 20;
    private static final int TAIL = 90;
    private static final int ARMS = 3;

    private HazardArt() {}

    static void draw(Canvas canvas, Comet comet) {
        List<Drawable> parts = new ArrayList<>();
        double cos = Angles.cos(comet.direction);
        double sin = Angles.sin(comet.direction);
        for (double end = comet.ahead(); end > DASH; end -= DASH) {
            parts.add(along(cos, sin, end - DASH / 2.0, end, comet.isSolid() ? Color.MAROON : Color.RED)
                    .withThickness(2));
        }
        if (comet.isSolid()) {
            double tail = Math.min(TAIL, comet.flown());
            parts.add(along(cos, sin, -tail, 0, Color.INDIGO).withThickness(2));
            parts.add(
                    along(cos, sin, -tail * 0.6, 0, Color.BLUE).withThickness(6).withGlyph(Glyph.NONE));
            parts.add(
                    along(cos, sin, -tail * 0.3, 0, Color.SKY).withThickness(11).withGlyph(Glyph.NONE));
            parts.add(Circle.around(0, 0, comet.radius, Color.SKY).withGlyph(Glyph.NONE));
            parts.add(Circle.around(0, 0, comet.radius - 2, Color.WHITE).withGlyph(Glyph.of("@@", Color.WHITE)));
        } else {
            Color color = comet.world().steps() % 30 < 15 ? Color.YELLOW : Color.RED;
            parts.add(Group.of(Rect.of(-2, -9, 4, 11, color), Rect.of(-2, 5, 4, 4, color))
                    .withGlyph(Glyph.of("!", Color.BLACK).withBackground(color)));
        }
        place(canvas, comet, parts);
    }

    private static Line along(double cos, double sin, double from, double to, Color color) {
        return Line.of(
                Canvas.pixel(cos * from),
                Canvas.pixel(sin * from),
                Canvas.pixel(cos * to),
                Canvas.pixel(sin * to),
                color);
    }

    static void draw(Canvas canvas, Blast blast) {
        int radius = Blast.RADIUS * Math.min(blast.age() + 1, Blast.GROWING_STEPS) / Blast.GROWING_STEPS;
        double faded = blast.age() / (double) Blast.STEPS;
        Color fire = Color.YELLOW.mix(Color.RED, 1.5 * faded);
        place(
                canvas,
                blast,
                List.of(
                        Circle.around(0, 0, radius, fire.withAlpha((int) (130 * (1 - faded))))
                                .withGlyph(Glyph.NONE),
                        Circle.around(0, 0, radius, fire).withOutline(2)));
    }

    /** The arms turn ten times a second, which spares a terminal most of the redrawing. */
    static void draw(Canvas canvas, BlackHole hole) {
        List<Drawable> parts = new ArrayList<>();
        for (int glow = 4; glow > 0; glow--) {
            parts.add(Circle.around(0, 0, hole.radius + 3 * glow * glow, Color.PURPLE.withAlpha(44))
                    .withGlyph(Glyph.NONE));
        }
        int turn = hole.world().steps() / 6 * 10;
        for (int arm = 0; arm < ARMS; arm++) {
            int x = 0;
            int y = 0;
            for (int joint = 0; joint < 8; joint++) {
                double angle = turn + 360.0 * arm / ARMS - 26 * joint;
                double reach = hole.radius + 3 * joint + 0.6 * joint * joint;
                int nextX = Canvas.pixel(reach * Angles.cos(angle));
                int nextY = Canvas.pixel(reach * Angles.sin(angle));
                if (joint > 0) {
                    parts.add(Line.of(x, y, nextX, nextY, Color.PINK.mix(Color.PURPLE, joint / 7.0))
                            .withThickness(joint < 5 ? 2 : 1));
                }
                x = nextX;
                y = nextY;
            }
        }
        parts.add(Circle.around(0, 0, hole.radius + 1, Color.BLACK).withGlyph(Glyph.NONE));
        parts.add(Circle.around(0, 0, hole.radius + 2, Color.CREAM).withOutline(2));
        place(canvas, hole, parts);
    }

    static void draw(Canvas canvas, Plate plate) {
        boolean whole = plate.armor > 0;
        Color fill = whole ? Color.PURPLE : Color.NIGHT;
        Glyph glyph = Glyph.of(whole ? "██" : "▒▒", Color.VIOLET);
        Group shape = Group.of(
                PLATE.turned(plate.angle(), fill),
                PLATE.turned(plate.angle(), whole ? Color.PINK : Color.VIOLET).withOutline(whole ? 2 : 1));
        place(canvas, plate, List.of(shape.withGlyph(glyph)));
    }

    private static void place(Canvas canvas, Body body, List<Drawable> parts) {
        canvas.add(Group.of(parts).withOffset(Canvas.pixel(body.centerX()), Canvas.pixel(body.centerY())));
    }
}
