package arcade.games.snake;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The pictures of what the later gardens add, and the characters that stand for them in a small terminal. */
final class FeatureArt {
    private static final Color FROST = Color.NAVY.mix(Color.SKY, 0.45);

    static final Sprite MOUSE = Sprite.of("mouse", 0, 0);
    static final Sprite BEETLE = sprite("beetle", Glyph.of("}{", Color.BLACK).withBackground(Color.ORANGE));
    static final Sprite HOLE = sprite("hole", Glyph.of("[]", Color.CREAM).withBackground(Color.BLACK));
    static final Sprite TOADSTOOL = sprite("toadstool", Glyph.of("▛▜", Color.VIOLET));
    static final Sprite GATE_SHUT = sprite("gate", Glyph.of("##", Color.YELLOW).withBackground(Color.BROWN));
    static final Sprite GATE_OPEN = sprite("gate", Glyph.of("··", Color.GRAY)).withFrame(1);
    static final Sprite WARNING = sprite("gate", Glyph.of("!!", Color.ORANGE)).withFrame(2);
    static final List<Sprite> ICE = List.of(ice(0, "  "), ice(1, "  "), ice(2, "//"));

    /** The creatures face right, and these are their upper halves. */
    private static final String MOUSE_HALF = """
            ................
            ................
            .........ee.....
            ........eppe....
            .....eeeeppe....
            1...elllleelee..
            .1.ellwwllllkle.
            ..pellllllllllep
            """;

    private static final String BEETLE_HALF = """
            ................
            ..1..2.1..2.....
            ...l..l..l.....w
            ...RRRRRRR....w.
            ..RooyyoooR.ll..
            .RoykkoooooRsws.
            .RookkookkoRsss.
            .RRRRRRRRRRRsss.
            """;

    private static final String HOLE_HALF = """
            ....tttttttt....
            ..ttYYYYYYYYtt..
            .tYYOOOOOOOOYYt.
            .tYOOkkkkkkOOYt.
            tYOOkkkkkkkkOOYt
            tYOkkkkkkkkkkOYt
            tYOkkkkkkkkkkOYt
            tYOkkkkkkkkkkOYt
            """;

    private static final String TOADSTOOL_PIXELS = """
            ................
            .....VVVVVV.....
            ...VVvvvwwvVV...
            ..VvwwvvwwvvvV..
            .VvvwwvvvvvvwvV.
            .VvvvvvvvvvvvvV.
            VvwvvvvwwvvvvvvV
            VvvvvvvwwvvvwwvV
            VVvvvvvvvvvvvvVV
            .VVVVVVVVVVVVVV.
            .....lttttl.....
            .....lttttl.....
            .....lttttl.....
            ....llttttll....
            ..G.lttttttl.G..
            ..GGGllllllGGG..
            """;

    private static final String BARS = """
            OyYOOyYOOyYOOyYO
            yyyyyyyyyyyyyyyy
            YyYYYyYYYyYYYyYY
            OyYOOyYOOyYOOyYO
            """;

    private static final String SOCKETS = """
            ................
            .ss..ss..ss..ss.
            .sN..sN..sN..sN.
            ................
            """;

    private static final String STRIPES = """
            #...#...#...#...
            ...#...#...#...#
            ..#...#...#...#.
            .#...#...#...#..
            """;

    private FeatureArt() {}

    private static Sprite sprite(String name, Glyph glyph) {
        return Sprite.of(name, 0, 0).withGlyph(glyph);
    }

    private static Sprite ice(int frame, String marks) {
        return sprite("ice", Glyph.of(marks, Color.WHITE).withBackground(FROST)).withFrame(frame);
    }

    static List<Resource> resources() {
        Palette frost = Palette.STANDARD.with('-', FROST).with('=', FROST.mix(Color.WHITE, 0.08));
        String plain = "================\n";
        String glint = "========w=======\n=======w===l====\n======w===l=====\n=====w===l======\n";
        return List.of(
                mouse(),
                Resource.picture("beetle", beetle("l", "."), beetle(".", "l")),
                Resource.picture("hole", mirrored(HOLE_HALF, HOLE_HALF)),
                toadstool(),
                Resource.picture(
                        "gate",
                        BARS.repeat(4),
                        SOCKETS.repeat(4),
                        STRIPES.replace('#', 'o').repeat(4)),
                Resource.picture(
                        "ice",
                        frost,
                        plain.replace('=', '-').repeat(16),
                        plain.repeat(16),
                        plain.repeat(6) + glint + plain.repeat(6)));
    }

    static Resource mouse() {
        String wagging = MOUSE_HALF.replace('1', 'p');
        String bare = MOUSE_HALF.replace('1', '.');
        return Resource.picture("mouse", mirrored(wagging, bare), mirrored(bare, wagging));
    }

    static Resource toadstool() {
        return Resource.picture("toadstool", TOADSTOOL_PIXELS);
    }

    private static String beetle(String first, String second) {
        String half = BEETLE_HALF.replace("1", first).replace("2", second);
        return mirrored(half, half);
    }

    /** Returns one upper half above another that is turned upside down. */
    private static String mirrored(String upper, String lower) {
        List<String> rows = new ArrayList<>(lower.lines().toList());
        Collections.reverse(rows);
        return upper + String.join("\n", rows);
    }
}
