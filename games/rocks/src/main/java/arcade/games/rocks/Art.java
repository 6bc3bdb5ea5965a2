package arcade.games.rocks;

import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Line;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.List;

/** The pixel art: saucers, crystals and missiles, with their glyphs. */
final class Art {
    private static final String FREIGHTER = "freighter";
    private static final String HUNTER = "hunter";
    private static final String CRYSTAL = "crystal";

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
                animated(HUNTER, HUNTER_ROWS, 'y', 'R'),
                animated(CRYSTAL, CRYSTAL_ROWS, 'w', 'y'));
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

    /** A crystal blinks through its last two seconds. */
    static void draw(Canvas canvas, Crystal crystal) {
        int beat = crystal.stepsLeft() / 7;
        if (crystal.stepsLeft() > 2 * Game.SECOND || beat % 2 == 0) {
            Sprite sprite = Sprite.of(CRYSTAL, 0, 0)
                    .withScale(2)
                    .withFrame(beat % LAMPS)
                    .withGlyph(beat % LAMPS == 0 ? CRYSTAL_GLINT : CRYSTAL_GLYPH);
            canvas.sprite(sprite, crystal.centerX() - 8, crystal.centerY() - 8);
        }
    }

    static void draw(Canvas canvas, Shot shot) {
        missile(canvas, shot, 2, Color.WHITE, Color.TEAL, SHOT_GLYPH);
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
