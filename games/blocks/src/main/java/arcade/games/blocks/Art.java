package arcade.games.blocks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.show.Poster;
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
        List<Resource> skies = new ArrayList<>();
        for (Skyline skyline : Skyline.STAGES) {
            skies.add(Resource.picture(sky(skies.size()).path(), skyline.paint()));
        }
        all.addAll(skies);
        all.add(cover(skies.get(0)));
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
    private static Resource cover(Resource dusk) {
        Poster poster = new Poster().stamp(dusk, 0, 0, 0, 2);
        int y = 0;
        for (String row : COVER_BLOCKS.lines().toList()) {
            for (int column = 0; column < row.length(); column++) {
                if (row.charAt(column) != '.') {
                    Color color = color(Shape.valueOf(row.substring(column, column + 1)));
                    poster.rect(8 * column, y, 8, 8, color.mix(Color.NIGHT, 0.4))
                            .rect(8 * column, y, 7, 7, color.mix(Color.WHITE, 0.4))
                            .rect(8 * column + 1, y + 1, 6, 6, color);
                }
            }
            y += 8;
        }
        return poster.named(COVER);
    }
}
