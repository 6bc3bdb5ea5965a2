package arcade.games.blocks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The blocks, the skies and the cover. */
final class Art {
    static final int BLOCK = 16;
    static final String COVER = "cover";
    static final Sprite GARBAGE = sprite("garbage", Glyph.of("▒▒", Color.SLATE).withBackground(Color.GRAY));

    private static final Map<Shape, Sprite> BLOCKS = Stream.of(Shape.values())
            .collect(Collectors.toUnmodifiableMap(
                    shape -> shape,
                    shape -> sprite(
                            "block-" + shape,
                            Glyph.of("[]", color(shape).mix(Color.NIGHT, 0.65)).withBackground(color(shape)))));

    /** Shown at twice this size. */
    private static final String FACE = """
            WLLLLLLc
            LccccccD
            LcWLLccD
            LcLccDcD
            LcLccDcD
            LccDDDcD
            LccccccD
            cDDDDDDD
            """;

    private static final String OUTLINE = """
            cc.cc.cc
            c......c
            ........
            c......c
            c......c
            ........
            c......c
            cc.cc.cc
            """;

    /** Each letter is a block of that shape's colour. */
    private static final String COVER_BLOCKS = """
            ........................................
            ........................................
            ........................................
            ..IIII..OO.....TTT...LLLL.ZZ.ZZ..JJJJ...
            ..II.II.OO....TT.TT.LL....ZZ.ZZ.JJ......
            ..II.II.OO....TT.TT.LL....ZZZZ..JJ......
            ..IIII..OO....TT.TT.LL....ZZZ....JJJ....
            ..II.II.OO....TT.TT.LL....ZZZZ.....JJ...
            ..II.II.OO....TT.TT.LL....ZZ.ZZ....JJ...
            ..IIII..OOOOO..TTT...LLLL.ZZ.ZZ.JJJJ....
            ........................................
            ........................................
            ........................................
            ......................I.................
            ......................I.................
            ......................I.................
            ......................I.................
            ............Z...........................
            OO.........ZZT..............SS.......L..
            OOJ....SS..ZTTT...LOO......SSJJJ...LLL..
            IIJJJ.SSLIIIIZZ.LLLOOT.TTT.ZZ..J...OOT..
            TTTOOLLLJJJSSLZZJJJTTT.JTLLLZZLLL.LOOTTI
            ZTZOOIIIITJSSLOOTTTJJL.JJJLIIIISSOOJJTSI
            ZZZZSSJJTTTLLLOOZTZZJL.LLZZTTTSSIOOJLSSI
            """;

    private Art() {}

    static Color color(Shape shape) {
        return switch (shape) {
            case I -> Color.ORANGE;
            case O -> Color.SKY;
            case T -> Color.LIME;
            case S -> Color.VIOLET;
            case Z -> Color.YELLOW;
            case J -> Color.RED;
            case L -> Color.CYAN;
        };
    }

    static Sprite block(Shape shape) {
        return Objects.requireNonNull(BLOCKS.get(shape));
    }

    static Sprite ghost(Shape shape) {
        return sprite("ghost", Glyph.of("::", color(shape))).withTint(color(shape));
    }

    static Sprite sky(int stage) {
        return Sprite.of("sky-" + stage, 0, 0).withScale(4);
    }

    private static Sprite sprite(String name, Glyph glyph) {
        return Sprite.of(name, 0, 0).withScale(2).withGlyph(glyph);
    }

    static List<Resource> resources() {
        List<Resource> all = new ArrayList<>();
        for (Shape shape : Shape.values()) {
            all.add(face(block(shape).path(), color(shape)));
        }
        all.add(face(GARBAGE.path(), Color.GRAY));
        all.add(Resource.picture("ghost", Palette.STANDARD.with('c', Color.SILVER), OUTLINE));
        for (int stage = 0; stage < Skyline.STAGES.size(); stage++) {
            all.add(Resource.picture(
                    sky(stage).path(), Skyline.STAGES.get(stage).paint()));
        }
        all.add(Resource.picture(COVER, cover()));
        return all;
    }

    private static Resource face(String name, Color color) {
        Palette palette = Palette.STANDARD
                .with('c', color)
                .with('W', color.mix(Color.WHITE, 0.8))
                .with('L', color.mix(Color.WHITE, 0.4))
                .with('D', color.mix(Color.NIGHT, 0.4));
        return Resource.picture(name, palette, FACE);
    }

    /** Lays blocks of 8 pixels, which a terminal shows exactly, over the dusk. */
    private static Pixels cover() {
        Pixels sky = Skyline.STAGES.get(0).paint();
        List<String> rows = COVER_BLOCKS.lines().toList();
        int width = 2 * sky.width();
        int[] argb = new int[width * 2 * sky.height()];
        for (int i = 0; i < argb.length; i++) {
            int x = i % width;
            int y = i / width;
            char letter = rows.get(y / 8).charAt(x / 8);
            argb[i] = letter == '.'
                    ? sky.argb(x / 2, y / 2)
                    : bevelled(color(Shape.valueOf(String.valueOf(letter))), x % 8, y % 8)
                            .argb();
        }
        return Pixels.of(width, 2 * sky.height(), argb);
    }

    private static Color bevelled(Color color, int x, int y) {
        return x == 7 || y == 7 ? color.mix(Color.NIGHT, 0.4) : color.mix(Color.WHITE, x == 0 || y == 0 ? 0.4 : 0);
    }
}
