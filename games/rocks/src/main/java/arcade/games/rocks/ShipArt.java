package arcade.games.rocks;

import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the ship. In a small terminal its nested outlines merge into a solid dart among the hollow rocks, and a dotted
 * sight gives the exact heading.
 */
final class ShipArt {
    private static final Outline HULL = new Outline(19, 0, -12, 10, -8, 0, -12, -10);
    private static final Outline DECK = new Outline(14, 0, -9, 6, -9, -6);
    private static final Outline KEEL = new Outline(19, 0, -7, 2, -7, -2);
    private static final Outline LONG_FLAME = new Outline(-9, 4, -27, 0, -9, -4);
    private static final Outline SHORT_FLAME = new Outline(-9, 4, -20, 0, -9, -4);
    private static final Outline RETRO_FLAMES = new Outline(-4, 10, 8, 13, -4, 0, 8, -13, -4, -10);

    private double posedAt = Double.NaN;
    private Group pose = Group.of();

    void draw(Canvas canvas, Ship ship) {
        int now = ship.world().steps();
        boolean flicker = now % 6 < 3;
        double heading = ship.helm.heading();
        List<Drawable> parts = new ArrayList<>();
        if (ship.shield() > Ship.SHIELD_STEPS / 3 || (ship.shield() > 0 && now % 10 < 6)) {
            parts.add(Circle.around(0, 0, 23, flicker ? Color.BLUE : Color.SKY).withOutline(1));
        }
        if (ship.isBurning()) {
            parts.add((flicker ? LONG_FLAME : SHORT_FLAME)
                    .turned(heading, Color.ORANGE)
                    .withOutline(2));
        }
        if (ship.isBraking() && flicker) {
            parts.add(RETRO_FLAMES.turned(heading, Color.ORANGE).withOutline(1));
        }
        if (heading != posedAt) {
            posedAt = heading;
            pose = pose(heading);
        }
        parts.add(pose);
        canvas.add(Group.of(parts).withOffset(Canvas.pixel(ship.centerX()), Canvas.pixel(ship.centerY())));
    }

    private static Group pose(double heading) {
        List<Drawable> parts = new ArrayList<>();
        double cos = Angles.cos(heading);
        double sin = Angles.sin(heading);
        for (int reach = 32; reach <= 68; reach += 12) {
            parts.add(Rect.of(Canvas.pixel(cos * reach) - 1, Canvas.pixel(sin * reach) - 1, 2, 2, Color.CYAN));
        }
        parts.add(HULL.turned(heading, Color.TEAL).withGlyph(Glyph.NONE));
        parts.add(DECK.turned(heading, Color.CYAN).withOutline(1));
        parts.add(HULL.turned(heading, Color.CYAN).withOutline(2));
        parts.add(KEEL.turned(heading, Color.WHITE).withOutline(1));
        return Group.of(parts);
    }
}
