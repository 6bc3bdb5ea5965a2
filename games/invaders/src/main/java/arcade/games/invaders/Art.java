package arcade.games.invaders;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.show.PictureText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pictures of all but the aliens, and the characters that stand for them in a small terminal. */
final class Art {
    static final Color SHIELD = Color.GREEN;

    static final List<Sprite> WRECK = List.of(
            sprite("wreck", 0, Glyph.of(" \\'/ \n▄▙▄▟▄", Color.ORANGE)),
            sprite("wreck", 1, Glyph.of("' ^ '\n▄▙▄▟▄", Color.RED)));

    static final List<Sprite> SAUCER = List.of(
            sprite("saucer", 0, Glyph.of("<=o=o>", Color.WHITE).withBackground(Color.RED)),
            sprite("saucer", 1, Glyph.of("<o=o=>", Color.YELLOW).withBackground(Color.RED)));

    /** A cell of a beam: its warning, and the beam itself. */
    static final List<Sprite> BEAM =
            List.of(sprite("beam", 0, Glyph.of(":", Color.RED)), sprite("beam", 1, Glyph.of("█", Color.WHITE)));

    static final List<Sprite> BLAST = List.of(
            sprite("blast", 0, Glyph.of("\\||/\n/''\\", Color.WHITE)),
            sprite("blast", 1, Glyph.of("'..'\n'  '", Color.SILVER)));

    /** A shield's blocks: cracked in two ways, whole, and whole with nothing above. */
    static final List<Sprite> BLOCKS = List.of(block(0), block(1), block(2), block(3));

    private static final Sprite SHOT = sprite("shot", 0, Glyph.of("┃", Color.WHITE));
    private static final Sprite RAPID_SHOT = sprite("shot", 1, Glyph.of("┃", Color.YELLOW));
    private static final Sprite LANCE_SHOT = sprite("shot", 2, Glyph.of("▲", Color.PINK));

    private static final String BARREL = """
            .........w
            ........lw
            .........l
            .........l
            """;

    private static final String BARREL_RECOILED = """
            .......y.w
            ........yw
            ........lw
            .........l
            """;

    private static final String HULL = """
            .......bal
            ..l...bacw
            ..a..baacc
            .baaaaaaaa
            baawwaaaaa
            bbbbbbbbbb
            .slsslssls
            ..ssssssss
            """;

    private static final String FLAMES = """
            ..........
            ........r.
            ....r...o.
            ....o..ror
            ...ro..oyo
            ...oyr.oyy
            """;

    private static final String RUBBLE = """
            ..royooyty
            ..oytysytw
            .s.sysseys
            .seesseess
            sseBssBess
            .sssn.ssns
            """;

    private static final String SAUCER_PIXELS = """
            .........aaa
            .......aawwa
            ......aawaii
            ......aaaini
            ...rrrrrrrrr
            .rrpprrrrrrr
            rr11rr22rr11
            .RRRRRRRRRRR
            ....RRssssss
            .........222
            """;

    private static final String BLAST_BURSTING = """
            ........
            ...w...w
            ....w..w
            .....www
            ....wwww
            .wwwwwww
            ...wwwww
            ....wwww
            .....www
            ....w..w
            ...w...w
            ........
            """;

    private static final String BLAST_FADING = """
            .w.....w
            ..w....w
            .....w..
            ...w....
            ........
            ww.w....
            ........
            ...w....
            .....w..
            ..w....w
            .w.....w
            ........
            """;

    private static final String CAPSULE = """
            ..####
            .#wwww
            #w####
            ######
            ######
            ######
            .#####
            ..####
            """;

    private Art() {}

    /** Returns a frame of a picture at twice its size, as all of them are shown. */
    static Sprite sprite(String name, int frame, Glyph glyph) {
        return Sprite.of(name, 0, 0).withFrame(frame).withScale(2).withGlyph(glyph);
    }

    /** Returns a picture whose frames are these left halves, each with its mirror image. */
    static Resource mirrored(String name, String... halves) {
        String[] frames = new String[halves.length];
        for (int i = 0; i < halves.length; i++) {
            frames[i] = PictureText.mirrored(halves[i]);
        }
        return Resource.picture(name, frames);
    }

    static Color colorOf(int player) {
        return player == 1 ? Color.SKY : Color.YELLOW;
    }

    static Sprite cannon(Cannon cannon) {
        boolean firing = cannon.sinceShot() < 5;
        Glyph glyph = firing ? Glyph.of("  ╻  \n▟███▙", Color.WHITE) : Glyph.of("  ┃  \n▟███▙", colorOf(cannon.player));
        return sprite("cannon-" + cannon.player, firing ? 1 : 0, glyph);
    }

    static Resource cannon(int player) {
        String hull =
                player == 1 ? HULL : HULL.replace('a', 'y').replace('b', 'Y').replace('c', 'o');
        return mirrored("cannon-" + player, BARREL + hull, BARREL_RECOILED + hull);
    }

    static Sprite shot(@Nullable Power power) {
        return power == null ? SHOT : power == Power.LANCE ? LANCE_SHOT : RAPID_SHOT;
    }

    static Sprite capsule(Power power) {
        return sprite("capsule", 0, Glyph.of("   ", Color.BLACK).withBackground(color(power)))
                .withTint(color(power));
    }

    static String symbol(Power power) {
        return switch (power) {
            case RAPID -> "R";
            case LANCE -> "L";
            case REPAIR -> "+";
        };
    }

    static Color color(Power power) {
        return switch (power) {
            case RAPID -> Color.YELLOW;
            case LANCE -> Color.PINK;
            case REPAIR -> Color.LIME;
        };
    }

    private static Sprite block(int frame) {
        return Sprite.of("block", 0, 0).withFrame(frame).withScale(2);
    }

    static List<Resource> resources() {
        return List.of(
                cannon(1),
                cannon(2),
                mirrored("wreck", FLAMES + RUBBLE, FLAMES.replace('r', '.').replace('o', 'r') + RUBBLE),
                mirrored(
                        "saucer",
                        SAUCER_PIXELS.replace('1', 'y').replace('2', 'o'),
                        SAUCER_PIXELS.replace('1', 'R').replace('2', 'w')),
                mirrored("beam", ".r\n.r\n..\n..\n".repeat(2), "cw\n".repeat(8)),
                mirrored("blast", BLAST_BURSTING, BLAST_FADING),
                mirrored("capsule", CAPSULE.replace('#', 'w')),
                mirrored(
                        "shot",
                        ".w\n.w\n.w\n.w\n.w\n.a\n.a\n.b",
                        ".w\n.w\n.y\n.y\n.y\n.y\n.o\n.o",
                        ".w\n.w\npw\npw\nmp\n.p\n.m\n.m"),
                Resource.picture(
                        "block",
                        "Gg.G\nGG.G\nG.GG\nGGGg",
                        "G.Gg\nGG.G\ngGGG\nG.GG",
                        "gggg\ngggg\ngggg\ngggG",
                        "iiii\ngggg\ngggg\ngggG"));
    }
}
