package arcade.games.rocks;

import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.show.Gauge;
import arcade.kit.show.PictureText;
import java.util.List;

/** The pixel art: saucers, the mothership, mines, pickups and missiles, with their glyphs. */
final class Art {
    private static final String FREIGHTER = "freighter";
    private static final String HUNTER = "hunter";
    private static final String CRYSTAL = "crystal";
    private static final String MINE = "mine";
    private static final String MOTHERSHIP = "mothership";

    // In these, 1 to 3 are lamps that light by turns, and @ is the eye.
    private static final String FREIGHTER_ROWS = """
            .......pppppp.......
            ......pV@@@@Vp......
            .....pVV@@@@VVp.....
            ...mmmmmmmmmmmmmm...
            .mmppppppppppppppmm.
            mV11V22V3333V22V11Vm
            .mmmmmmmmmmmmmmmmmm.
            ...VVVVVVVVVVVVVV...
            .....m...mm...m.....
            ....m..........m....
            """;
    private static final String HUNTER_ROWS = """
            r....oooo....r
            r...o@@@@o...r
            rr.oR@@@@Ro.rr
            rrrrrrrrrrrrrr
            .rR1R2332R1Rr.
            ..rrrrrrrrrr..
            ....R.rr.R....
            """;
    private static final String CRYSTAL_ROWS = """
            ...tt...
            ..t11y..
            .t1122y.
            t112233Y
            y122333Y
            .y2333Y.
            ..y33Y..
            ...YY...
            """;
    private static final String MINE_ROWS = """
            .....ww.....
            .w...ll...w.
            ..l.llll.l..
            ...lwllle...
            ..lwlnnlee..
            wllln@@neelw
            wllln11neelw
            ..lllnneee..
            ...leeeee...
            ..l.eeee.l..
            .w...ll...w.
            .....ww.....
            """;

    /** The left half. */
    private static final String MOTHERSHIP_ROWS = """
            ..............p
            .......p......m
            .......m...pppp
            ........mppmmmm
            .......ppmmmVVV
            ......pmmmVVnnn
            .....pmmVVnnRRR
            ....pmmVVnRRrrr
            ....pmVVnRrr@@@
            ...pmmVnRrr@@@@
            ...pmVVnRr@@@nn
            .ppmmVVnRr@@@nn
            pmmmmVVnRr@@@nn
            mVVmmmVnRrr@@@@
            mV11VmVVnRrr@@@
            mV11VmmVVnRRrrr
            mmVVmmmmVVnnRRR
            .mmmVVmmmVVVnnn
            .VmV22VmmmmVVVV
            ..VV22VmVVmmmmm
            ..VmVVmV33VmmVV
            ...VmmmV33VmV11
            ...mVVmmVVmmV11
            ..m..VVmmmmmmVV
            .m.....VVVmmmmm
            .p.....m..VVVVV
            ......m......m.
            ......p......p.
            """;

    private static final int LAMPS = 3;
    private static final List<Glyph> FREIGHTER_GLYPHS = glyphs(Color.MAGENTA, "<●o○>", "<○o●>");
    private static final List<Glyph> HUNTER_GLYPHS = glyphs(Color.RED, "<●>", "<○>");
    private static final Glyph CRYSTAL_GLYPH = Glyph.of("◆", Color.YELLOW);
    private static final Glyph CRYSTAL_GLINT = Glyph.of("◆", Color.WHITE);
    private static final Glyph SHOT_GLYPH = Glyph.of("•", Color.WHITE);
    private static final Glyph BOLT_GLYPH = Glyph.of("●", Color.RED);

    private Art() {}

    static List<Resource> resources() {
        return List.of(
                animated(FREIGHTER, FREIGHTER_ROWS, 'y', 'V'),
                hunter(),
                animated(MINE, MINE_ROWS, 'r', 'g'),
                animated(MOTHERSHIP, PictureText.mirrored(MOTHERSHIP_ROWS), 'y', 'n'),
                animated(CRYSTAL, CRYSTAL_ROWS, 'w', 'y'));
    }

    static Resource hunter() {
        return animated(HUNTER, HUNTER_ROWS, 'y', 'R');
    }

    static Color colorOf(Body body) {
        if (body instanceof Rock rock) {
            return rock.art.color;
        } else if (body instanceof Ship ship) {
            return ShipArt.colorOf(ship.player);
        } else if (body instanceof Saucer saucer) {
            return saucer.hunter ? Color.RED : Color.MAGENTA;
        } else if (body instanceof Pickup pickup) {
            return pickup.kind == Pickup.Kind.CRYSTAL ? Color.YELLOW : Color.GREEN;
        }
        return body instanceof Comet ? Color.SKY : body instanceof Mine ? Color.RED : Color.MAGENTA;
    }

    /** Makes a frame for each lamp, and a last one with all of them and the eye ablaze. */
    private static Resource animated(String name, String rows, char lit, char unlit) {
        String[] frames = new String[LAMPS + 1];
        for (int frame = 0; frame <= LAMPS; frame++) {
            frames[frame] = rows.replace('@', frame == LAMPS ? 'w' : 'g');
            for (int lamp = 0; lamp < LAMPS; lamp++) {
                char color = frame == LAMPS ? 'w' : frame == lamp ? lit : unlit;
                frames[frame] = frames[frame].replace((char) ('1' + lamp), color);
            }
        }
        return Resource.picture(name, frames);
    }

    /** Returns two frames and the warning. */
    private static List<Glyph> glyphs(Color color, String first, String second) {
        return List.of(
                Glyph.of(first, color),
                Glyph.of(second, color),
                Glyph.of(first, Color.WHITE).withBackground(color));
    }

    static void draw(Canvas canvas, Saucer saucer) {
        int beat = saucer.world().steps() / 7;
        boolean warning = saucer.isAboutToFire();
        Sprite sprite = Sprite.of(saucer.hunter ? HUNTER : FREIGHTER, 0, 0)
                .withScale(2)
                .withFrame(warning ? LAMPS : beat % LAMPS)
                .withGlyph((saucer.hunter ? HUNTER_GLYPHS : FREIGHTER_GLYPHS).get(warning ? 2 : beat / 2 % 2));
        canvas.sprite(
                sprite, saucer.centerX() - (saucer.hunter ? 14 : 20), saucer.centerY() - (saucer.hunter ? 7 : 10));
    }

    static void draw(Canvas canvas, Mine mine) {
        boolean lit = mine.isAwake() && mine.world().steps() % 24 < 12;
        Glyph glyph = mine.isAwake() ? Glyph.of(">¤<", lit ? Color.WHITE : Color.RED) : Glyph.of("-¤-", Color.SILVER);
        Sprite sprite = Sprite.of(MINE, 0, 0)
                .withScale(2)
                .withFrame(lit ? LAMPS : mine.isAwake() ? 0 : 1)
                .withTint(mine.isAwake() ? Color.rgb(0xFF7070) : Color.WHITE);
        canvas.sprite(sprite.withGlyph(glyph), mine.centerX() - 12, mine.centerY() - 12);
    }

    /** A gauge below it shows its armor. */
    static void draw(Canvas canvas, Mothership mother) {
        int frame = mother.isAboutToFire() ? LAMPS : mother.world().steps() / 9 % LAMPS;
        int x = Canvas.pixel(mother.centerX());
        int y = Canvas.pixel(mother.centerY());
        canvas.add(Sprite.of(MOTHERSHIP, x - 30, y - 28).withScale(2).withFrame(frame));
        int lit = Gauge.lit(mother.armor + 1, mother.fullArmor + 1, 48);
        canvas.add(Group.of(Rect.of(x - 25, y + 31, 50, 6, Color.SLATE), Rect.of(x - 24, y + 32, lit, 4, Color.YELLOW))
                .withGlyph(Glyph.of(Gauge.bar(Gauge.lit(lit, 48, 6), 6), Color.YELLOW)));
    }

    /** A pickup blinks through its last two seconds. */
    static void draw(Canvas canvas, Pickup pickup) {
        int beat = pickup.stepsLeft() / 7;
        if (pickup.stepsLeft() <= 2 * Game.SECOND && beat % 2 == 1) {
            return;
        }
        if (pickup.kind == Pickup.Kind.CRYSTAL) {
            Sprite sprite = Sprite.of(CRYSTAL, 0, 0)
                    .withScale(2)
                    .withFrame(beat % LAMPS)
                    .withGlyph(beat % LAMPS == 0 ? CRYSTAL_GLINT : CRYSTAL_GLYPH);
            canvas.sprite(sprite, pickup.centerX() - 8, pickup.centerY() - 8);
        } else {
            String sign = pickup.kind == Pickup.Kind.SPREAD ? "W" : pickup.kind == Pickup.Kind.RAPID ? "R" : "O";
            canvas.add(Group.of(
                            Circle.around(0, 0, 11, Color.FOREST),
                            Circle.around(0, 0, 11, beat % 4 < 2 ? Color.WHITE : Color.GREEN)
                                    .withOutline(2),
                            Text.of(sign, -4, -8, Color.WHITE))
                    .withOffset(Canvas.pixel(pickup.centerX()), Canvas.pixel(pickup.centerY()))
                    .withGlyph(Glyph.of("(" + sign + ")", Color.BLACK).withBackground(Color.GREEN)));
        }
    }

    static void draw(Canvas canvas, Shot shot) {
        missile(canvas, shot, 2, Color.WHITE, colorOf(shot.owner).mix(Color.NIGHT, 0.4), SHOT_GLYPH);
    }

    static void draw(Canvas canvas, Bolt bolt) {
        missile(canvas, bolt, 4, bolt.world().steps() % 8 < 4 ? Color.RED : Color.PINK, Color.MAROON, BOLT_GLYPH);
    }

    private static void missile(Canvas canvas, Missile missile, int radius, Color head, Color tail, Glyph glyph) {
        int x = Canvas.pixel(missile.centerX());
        int y = Canvas.pixel(missile.centerY());
        canvas.add(Line.of(x, y, x - Canvas.pixel(2 * missile.dx), y - Canvas.pixel(2 * missile.dy), tail)
                .withThickness(2));
        canvas.add(Circle.around(x, y, radius, head).withGlyph(glyph));
    }
}
