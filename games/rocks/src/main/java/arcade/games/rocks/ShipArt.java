package arcade.games.rocks;

import arcade.api.Align;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a ship. In a small terminal its nested outlines merge into a solid dart among the hollow rocks. A sight gives the
 * exact heading, with a dot for each charge of the gun. Where two fly, each has a number behind it.
 */
final class ShipArt {
    private static final Outline DART = new Outline(19, 0, -12, 10, -8, 0, -12, -10);
    private static final Outline SWALLOW = new Outline(19, 0, 2, 5, -1, 13, -13, 11, -7, 0, -13, -11, -1, -13, 2, -5);
    private static final Outline DECK = new Outline(14, 0, -9, 6, -9, -6);
    private static final Outline KEEL = new Outline(19, 0, -7, 2, -7, -2);
    private static final Outline LONG_FLAME = new Outline(-9, 4, -27, 0, -9, -4);
    private static final Outline SHORT_FLAME = new Outline(-9, 4, -20, 0, -9, -4);
    private static final Outline RETRO_FLAMES = new Outline(-4, 10, 8, 13, -4, 0, 8, -13, -4, -10);

    private double posedAt = Double.NaN;
    private int posedCharges;
    private Group pose = Group.of();

    static Color colorOf(int player) {
        return player == 1 ? Color.CYAN : Color.LIME;
    }

    void draw(Canvas canvas, Ship ship) {
        int now = ship.world().steps();
        boolean flicker = now % 6 < 3;
        double heading = ship.heading();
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
        if (heading != posedAt || ship.gun.charges() != posedCharges) {
            posedAt = heading;
            posedCharges = ship.gun.charges();
            pose = pose(ship);
        }
        parts.add(pose);
        if (ship.world().count(Ship.class) > 1) {
            int x = Canvas.pixel(-30 * Angles.cos(heading));
            int y = Canvas.pixel(-30 * Angles.sin(heading)) - Text.CELL_HEIGHT / 2;
            parts.add(Text.of(Integer.toString(ship.player), x, y, colorOf(ship.player))
                    .withAlign(Align.CENTER));
        }
        canvas.add(Group.of(parts).withOffset(Canvas.pixel(ship.centerX()), Canvas.pixel(ship.centerY())));
    }

    private static Group pose(Ship ship) {
        List<Drawable> parts = new ArrayList<>();
        Color color = colorOf(ship.player);
        double heading = ship.heading();
        double cos = Angles.cos(heading);
        double sin = Angles.sin(heading);
        for (int charge = 0; charge < Gun.CHARGES; charge++) {
            int reach = 32 + 12 * charge;
            Color dot = charge < ship.gun.charges() ? color : Color.SLATE;
            parts.add(Rect.of(Canvas.pixel(cos * reach) - 1, Canvas.pixel(sin * reach) - 1, 2, 2, dot));
        }
        Outline hull = ship.player == 1 ? DART : SWALLOW;
        parts.add(hull.turned(heading, color.mix(Color.NIGHT, 0.5)).withGlyph(Glyph.NONE));
        parts.add(DECK.turned(heading, color).withOutline(1));
        parts.add(hull.turned(heading, color).withOutline(2));
        parts.add(KEEL.turned(heading, color.mix(Color.WHITE, 0.4)).withOutline(1));
        return Group.of(parts);
    }
}
