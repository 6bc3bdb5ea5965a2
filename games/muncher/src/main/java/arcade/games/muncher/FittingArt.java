package arcade.games.muncher;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import java.util.List;

/** What the later rooms have in them: cobwebs, mirrors, gates, belts, keys and locks, and the mouse. */
final class FittingArt {
    static final Sprite WEB = sprite("web", " ╳", Color.SILVER);
    static final Sprite KEY = sprite("key", "o╥╖", Color.YELLOW);
    static final Sprite LOCK =
            Sprite.of("lock", 0, 0).withGlyph(Glyph.of("[■]", Color.BLACK).withBackground(Color.GOLD));
    static final Sprite SHUT_GATE = sprite("gate", "╫╫╫", Color.SILVER);
    static final Sprite OPEN_GATE = sprite("gate", "' '", Color.GRAY).withFrame(1);

    private static final String WEB_PIXELS = """
            l......l.......l
            .l...eeleee...l.
            ..lee..l...eel..
            ..el...l....le..
            ..e.l.elee.l.e..
            .e...le.l.le..e.
            .e..e.l.ll..e.e.
            lllllllwwlllllll
            .e..e..ww...e.e.
            .e..e.l.ll.e..e.
            .e...leel.le..e.
            ..e.l...le.l.e..
            ..el....l...le..
            ..lee...l..eel..
            .l...eeelee...l.
            l.......l......l
            """;

    private static final String MIRROR = """
            ......yyyy......
            ....yyYYYYyy....
            ...yYaaaaaaYy...
            ..yYaaa11aaaYy..
            ..yYaa11aaaaYy..
            ..yYa11aaaa2Yy..
            ..yY11aaaa22Yy..
            ..yY1aaaa22aYy..
            ..yYaaaa22aaYy..
            ..yYaaa22aabYy..
            ..yYaa22aabbYy..
            ..yYaaaaabbbYy..
            ...yYbbbbbbYy...
            ....yyYYYYyy....
            ......yyyy......
            ....YYYYYYYY....
            """;

    private static final String GATE = """
            .w...w....w...w.
            wle.wle..wle.wle
            .le..le...le..le
            llllllllllllllll
            eeeeeeeeeeeeeeee
            .le..le...le..le
            .le..le...le..le
            .le..le...le..le
            .le..le...le..le
            .le..le...le..le
            .le..le...le..le
            llllllllllllllll
            eeeeeeeeeeeeeeee
            .le..le...le..le
            .le..le...le..le
            .e...e....e...e.
            """;

    private static final String POSTS = "le............le\nes............es\n";

    private static final String BELT = """
            ................
            eeeeeeeeeeeeeeee
            NNNNNNNNNNNNNNNN
            NaaNNNNNNaaNNNNN
            NNaaNNNNNNaaNNNN
            NNNaaNNNNNNaaNNN
            NNNNaaNNNNNNaaNN
            NNNNNaaNNNNNNaaN
            NNNNNaaNNNNNNaaN
            NNNNaaNNNNNNaaNN
            NNNaaNNNNNNaaNNN
            NNaaNNNNNNaaNNNN
            NaaNNNNNNaaNNNNN
            NNNNNNNNNNNNNNNN
            eeeeeeeeeeeeeeee
            ................
            """;

    private static final String KEY_PIXELS = """
            ................
            ................
            ................
            ................
            .yyyy...........
            ywwyyy..........
            yw..yyyyyyyyyyyy
            yy..yyYYYYYYYYYY
            yyyyyY....yY.yY.
            .YYYY.....yY.yY.
            .............yY.
            """;

    private static final String LOCK_PIXELS = """
            .....llllll.....
            ....llwwllll....
            ...lle....lle...
            ...le......le...
            ...le......le...
            ...le......le...
            .yyyyyyyyyyyyyY.
            .ywwyyyyyyyyyyY.
            .ywyyyykkyyyyyY.
            .yyyyykkkkyyyyY.
            .yyyyykkkkyyyyY.
            .yyyyyykkyyyyyY.
            .yyyyyykkyyyyyY.
            .yyyyyykkyyyyyY.
            .yyyyyyyyyyyyYY.
            .YYYYYYYYYYYYYY.
            """;

    private static final String MOUSE = """
            .............ll.....
            p...........lppl....
            p....lllllllllpl....
            .p..lllllllllllll...
            .p.llllllllllllkll..
            ..pelllllllllllllllp
            ...eelllllllllleee..
            ....eeeeeeeeeee.....
            """;

    private FittingArt() {}

    private static Sprite sprite(String name, String characters, Color color) {
        return Sprite.of(name, 0, 0).withGlyph(Glyph.of(characters, color));
    }

    static Sprite mirror(int now) {
        return Sprite.of("mirror", 0, 0).withFrame(now / 20 % 2).withGlyph(Glyph.of("(/)", Color.SKY));
    }

    static Sprite belt(boolean left, int now) {
        return sprite("belt", left ? " «" : " »", Color.SKY)
                .withFrame(now / 4 % 4)
                .withFlip(left, false);
    }

    static Sprite mouse(boolean left, int now) {
        return Sprite.of("mouse", 0, 0)
                .withFrame(now / 6 % 2)
                .withFlip(left, false)
                .withGlyph(Glyph.of(left ? "<♦~" : "~♦>", Color.WHITE));
    }

    static List<Resource> resources() {
        return List.of(
                Resource.picture(WEB.path(), WEB_PIXELS),
                Resource.picture(
                        "mirror",
                        MIRROR.replace('1', 'w').replace('2', 'a'),
                        MIRROR.replace('1', 'a').replace('2', 'w')),
                Resource.picture(SHUT_GATE.path(), GATE, POSTS + ".\n".repeat(12) + POSTS),
                Resource.picture("belt", BELT, rolled(2), rolled(4), rolled(6)),
                Resource.picture(KEY.path(), KEY_PIXELS + ".\n".repeat(5)),
                Resource.picture(LOCK.path(), LOCK_PIXELS),
                Resource.picture("mouse", MOUSE + "....pp......pp", MOUSE + "......pp..pp"));
    }

    /** Returns the belt, moved on by some pixels. */
    private static String rolled(int pixels) {
        StringBuilder rolled = new StringBuilder();
        for (String row : BELT.lines().toList()) {
            int cut = row.length() - pixels;
            rolled.append(row, cut, row.length()).append(row, 0, cut).append('\n');
        }
        return rolled.toString();
    }
}
