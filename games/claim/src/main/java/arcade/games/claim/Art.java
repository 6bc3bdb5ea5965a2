package arcade.games.claim;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The pictures, and the characters that stand for them in a small terminal. */
final class Art {
    /** The width and height of the marker, a spark and the flame. */
    static final int SIZE = 16;

    /** How many colours of glass each pen has: cool ones for the fast, warm ones for the slow. */
    static final int SHADES = 4;

    /** The tile that is just being filled. */
    static final int GLEAM = 2 * SHADES;

    /** The tile of open ground. Its dot marks a node, to aim lines by. */
    static final int OPEN = GLEAM + 1;

    private static final List<Color> GLASS = List.of(
            Color.BLUE, Color.GREEN, Color.VIOLET, Color.SKY, Color.ORANGE, Color.RED, Color.YELLOW, Color.MAGENTA);

    private static final String MARKER = """
            .......kk.......
            ......kwwk......
            .....kwwwwk.....
            ....kwwccwwk....
            ...kwwccccwwk...
            ..kwwccttccwwk..
            .kwwccttttccwwk.
            kwwccttttttccwwk
            kwwccttttttCCllk
            .kwwccttttCCllk.
            ..kwwccttCCllk..
            ...kwwccCCllk...
            ....kwwCCllk....
            .....kwwllk.....
            ......kwlk......
            .......kk.......
            """;

    private static final String SPARK_UPRIGHT = """
            .......rr.......
            .......oo.......
            .......yy.......
            ...r..ryyr..r...
            ....orryyrro....
            ....royyyyor....
            ...rryywwyyrr...
            royyyywwwwyyyyor
            royyyywwwwyyyyor
            ...rryywwyyrr...
            ....royyyyor....
            ....orryyrro....
            ...r..ryyr..r...
            .......yy.......
            .......oo.......
            .......rr.......
            """;

    private static final String SPARK_ASLANT = """
            ................
            .rr..........rr.
            .roo...rr...oor.
            ..oyy..oo..yyo..
            ...yyyryyryyy...
            ....yyyyyyyy....
            ....rywwwwyr....
            ..royywwwwyyor..
            ..royywwwwyyor..
            ....rywwwwyr....
            ....yyyyyyyy....
            ...yyyryyryyy...
            ..oyy..oo..yyo..
            .roo...rr...oor.
            .rr..........rr.
            ................
            """;

    private static final String FLAME = """
            ........r.......
            .......rr.......
            ...r...rrr......
            ......rrorr..r..
            .....rroorr.....
            ....rrooyorr....
            ....rooyyoor....
            ...rroyyyyorr...
            ...rooywwyoor...
            ...royywwwyor...
            ...roywwwwyor...
            ....roywwyor....
            .....rooyor.....
            ......rrrr......
            ................
            ................
            """;

    /** A quarter of each tile's pattern, in shades that a tint turns into coloured glass. */
    private static final String RIPPLES = """
            ##------
            -##-----
            --##----
            ---##---
            ----##--
            -----##-
            ------##
            #------#
            """;

    private static final String JEWELS = """
            ---##---
            --#++#--
            -#++++#-
            #++++++#
            -#++++#-
            --#++#--
            ---##---
            --------
            """;

    private Art() {}

    static Color color(Pen pen) {
        return pen == Pen.FAST ? Color.CYAN : Color.ORANGE;
    }

    static Sprite marker(Pen pen, int now) {
        return Sprite.of("marker", 0, 0)
                .withFrame((pen == Pen.FAST ? 0 : 2) + now / 12 % 2)
                .withGlyph(Glyph.of("◆", Color.BLACK).withBackground(now / 12 % 2 == 0 ? Color.WHITE : color(pen)));
    }

    static Sprite spark(int now) {
        boolean upright = now / 5 % 2 == 0;
        return Sprite.of("spark", 0, 0)
                .withFrame(upright ? 0 : 1)
                .withGlyph(Glyph.of(upright ? "*" : "×", Color.YELLOW).withBackground(Color.RED));
    }

    static Sprite flame(int now) {
        boolean left = now / 4 % 2 == 0;
        return Sprite.of("flame", 0, 0)
                .withFlip(left, false)
                .withGlyph(Glyph.of("▲", left ? Color.YELLOW : Color.WHITE).withBackground(Color.MAROON));
    }

    /** Returns the fast pen's tiles, then the slow pen's, and last {@link #GLEAM} and {@link #OPEN}. */
    static List<Sprite> tiles() {
        List<Sprite> tiles = new ArrayList<>();
        for (Color color : GLASS) {
            tiles.add(Sprite.of("glass", 0, 0).withFrame(tiles.size() / SHADES).withTint(color));
        }
        tiles.add(Sprite.of("glass", 0, 0).withFrame(2).withTint(Color.SILVER));
        tiles.add(Sprite.of("glass", 0, 0).withFrame(3));
        return List.copyOf(tiles);
    }

    static List<Resource> resources() {
        String slowMarker = MARKER.replace('c', 'o').replace('C', 'O');
        String gleam = ("w".repeat(SIZE) + "\n").repeat(SIZE);
        String open = "s" + gleam.substring(1).replace('w', 'n');
        Palette glass = Palette.STANDARD
                .with('-', Color.rgb(0xA8A8A8))
                .with('+', Color.rgb(0xC0C0C0))
                .with('#', Color.rgb(0xD4D4D4));
        return List.of(
                Resource.picture("marker", MARKER, MARKER.replace('t', 'c'), slowMarker, slowMarker.replace('t', 'o')),
                Resource.picture("spark", SPARK_UPRIGHT, SPARK_ASLANT),
                Resource.picture("flame", FLAME),
                Resource.picture("glass", glass, tiled(RIPPLES), tiled(JEWELS), gleam, open));
    }

    private static String tiled(String quarter) {
        StringBuilder half = new StringBuilder();
        for (String row : quarter.split("\n", SIZE / 2)) {
            half.append(row.strip().repeat(2)).append('\n');
        }
        return half.toString().repeat(2);
    }
}
