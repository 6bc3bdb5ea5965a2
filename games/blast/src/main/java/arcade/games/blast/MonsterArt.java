package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.show.PictureText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The monsters' looks. In a terminal all are on one background, which nothing else has. */
final class MonsterArt {
    /** The left half of a picture, without its feet, and of two sets of feet. */
    private record Look(Color color, String glyph, String body, String feet, String otherFeet) {}

    private static final Color BACKGROUND = Color.rgb(0x5F0087);
    private static final String PAWS = "...33...\n";
    private static final String OTHER_PAWS = ".....33.\n";

    private MonsterArt() {}

    private static Look look(Species species) {
        return switch (species) {
            case SLIME -> new Look(Color.VIOLET, "╭oo╮\n╰~~╯", """
                    .......2
                    .....222
                    ....2112
                    ...21222
                    ..22ww22
                    ..22wk22
                    .222wk22
                    .2222222
                    .2222244
                    """, ".3322222\n..333333\n", "..332222\n....3333\n");
            case BEETLE -> new Look(Color.RED, "\\öö/\n╪══╪", """
                    ....l...
                    .....l..
                    .....222
                    ...21124
                    ..2kk224
                    l.2kk224
                    .l2222k4
                    ..322224
                    .l.3ssss
                    ....sywk
                    ....swks
                    """, "..l..sss\n", "...l.sss\n");
            case HOUND -> new Look(Color.rgb(0xE0A060), "/oo\\\n╰VV╯", """
                    ..44....
                    .4442222
                    .4421122
                    .44kk222
                    .442yk22
                    .4.22ttk
                    ...2tttt
                    ...2twRw
                    ....3RRR
                    ...rrrry
                    ...32222
                    """, PAWS, OTHER_PAWS);
            case TURTLE -> new Look(Color.rgb(0x2FC7A5), "▟##▙\n╹oo╹", """
                    .......w
                    ...w.lll
                    ...llwle
                    .w.lelle
                    ..lleeee
                    .llellle
                    .eeee222
                    .sss2122
                    ..332wk2
                    ..332wk2
                    .....222
                    """, ".222..33\n", "..222.33\n");
            case JELLY ->
                new Look(
                        Color.YELLOW,
                        "(°°)\n)()(",
                        """
                    .....222
                    ...22113
                    ..211223
                    .2122223
                    .22ww223
                    .22kw223
                    .2222223
                    .3222443
                    ..333333
                    """,
                        "..1.1..1\n.1..1.1.\n.1...1..\n",
                        "..1.1..1\n..1..1.1\n...1.1..\n");
            case DROP -> new Look(Color.YELLOW, " °° \n )( ", """
                    ......22
                    .....212
                    ....2wk2
                    ....2wk2
                    ....3222
                    """, ".....1.1\n....1..1\n", ".....1.1\n.....1..\n");
            case WISP -> new Look(Color.CYAN, "╭öö╮\n╵╵╵╵", """
                    .......2
                    ...2..22
                    ...22221
                    ..222111
                    ..221www
                    .221kkww
                    .221wkww
                    .221wwww
                    .3221wwk
                    ..32211k
                    """, "...32222\n...3.33.\n", "....3222\n.....3.3\n");
            case RAT -> new Look(Color.rgb(0xA9A4C4), "o..o\n=\\/=", """
                    ..222...
                    .2ppp2..
                    .2ppp222
                    ..2p2112
                    ...22222
                    ...2rk22
                    ....2222
                    .ll..22p
                    ...l3.2w
                    ....333w
                    ....3111
                    """, "...pp...\n", ".....pp.\n");
            case IMP -> new Look(Color.RED, "\\òó/\n<╨╨>", """
                    ..t.....
                    ..tt....
                    ...t2222
                    ...21122
                    ..2kk222
                    ..22yy22
                    .V.22222
                    .VV2w4w4
                    .VVV3222
                    .V.V2222
                    .....333
                    """, "....44..\n", ".....44.\n");
            case KING ->
                new Look(
                        Color.rgb(0x8C86A8),
                        "\\^^^^/\n▐ÒÒÓÓ▌\n▐╫╫╫╫▌",
                        """
                    .....y..y..y
                    .....y.yyy.y
                    .....yyyryyy
                    .....YYYYYYY
                    ....21111111
                    ...212222222
                    ..2124442222
                    ..212yy44422
                    ..222yrry222
                    .e2222222222
                    ee2224444444
                    ee324o4y4o4y
                    le324y4w4y4w
                    ll324y4w4y4w
                    ..324r4o4r4o
                    ..3224444444
                    ...332222222
                    ....33333333
                    """,
                        "...eee......\n..eeee......\n",
                        ".....eee....\n....eeee....\n");
        };
    }

    /** Returns a species' picture: two frames, or for a turtle two more without its shell. */
    static Resource picture(Species species) {
        Look look = look(species);
        List<String> frames = new ArrayList<>();
        for (String feet : List.of(look.feet(), look.otherFeet())) {
            String half = look.body() + feet;
            int side = half.indexOf('\n');
            String gap = ".".repeat(side) + "\n";
            String above = gap.repeat(2 * side - 1 - (int) half.lines().count());
            frames.add(PixelArt.outlined(PictureText.mirrored(above + half + gap)));
        }
        if (species == Species.TURTLE) {
            List.copyOf(frames)
                    .forEach(frame -> frames.add(frame.replace('l', 'p').replace('e', 'r')));
        }
        return Resource.picture("monster-" + species, PixelArt.shades(look.color()), frames.toArray(new String[0]));
    }

    static Sprite sprite(Species species, int stride, boolean hurt) {
        Look look = look(species);
        boolean cracked = hurt && species == Species.TURTLE;
        Glyph glyph = cracked
                ? Glyph.of("╭//╮\n╹oo╹", Color.PINK)
                : Glyph.of(
                        look.glyph(),
                        species == Species.KING ? Color.YELLOW : look.color().mix(Color.WHITE, 0.6));
        return PixelArt.sprite("monster-" + species, glyph.withBackground(BACKGROUND))
                .withFrame(stride + (cracked ? 2 : 0));
    }

    /** Returns the pixels by which a sprite is wider and taller than a cell. */
    static int overhang(Species species) {
        return species == Species.KING ? 16 : 0;
    }

    static List<Resource> resources() {
        return Stream.of(Species.values()).map(MonsterArt::picture).toList();
    }
}
