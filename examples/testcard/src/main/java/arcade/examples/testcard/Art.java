package arcade.examples.testcard;

import arcade.api.Resource;
import java.util.List;

/** The card's pictures and font. The bird is lopsided both ways, so that every flip and turn shows. */
final class Art {
    /** A TrueType font of ten seven-segment digits. */
    static final String DIGITS = "segments.ttf";

    static final int DIGIT_SIZE = 32;

    private Art() {}

    static List<Resource> resources() {
        return List.of(
                Resource.font(DIGITS, DIGIT_SIZE),
                Resource.picture("bird", """
                        ................
                        .........rr.....
                        ........yyyy....
                        .oo....yyyyyy...
                        .ooo...yyywky...
                        ..ooo..yyywkyoo.
                        ..oooo.yyyyyyooo
                        y..ooooyyyyyy...
                        yyyyooooyyyy....
                        .yyyyyyyyttt....
                        ..yyyyyytttt....
                        ...Yyyytttt.....
                        ....YYYttt......
                        ......o..o......
                        ......oo.oo.....
                        ................""", """
                        ................
                        .........rr.....
                        ........yyyy....
                        .......yyyyyy...
                        .......yyywky...
                        .......yyywkyoo.
                        .......yyyyyyooo
                        y...yyyyyyyyy...
                        yyyyooooyyyy....
                        .yyoooooyttt....
                        ..oooooytttt....
                        .ooooyytttt.....
                        .oo.YYYttt......
                        ......o..o......
                        ......oo.oo.....
                        ................"""),
                Resource.picture("brick", """
                        ooooooORooooooOR
                        OOOOOOOROOOOOOOR
                        OOOOOOOROOOOOOOR
                        RRRRRRRRRRRRRRRR
                        ooORooooooORoooo
                        OOOROOOOOOOROOOO
                        OOOROOOOOOOROOOO
                        RRRRRRRRRRRRRRRR
                        """.repeat(2)),
                Resource.picture(
                        "grass",
                        """
                        iiigiiiiiigiiiii
                        gggggggggggggggg
                        gggggggggggggggg
                        gGgggGggggGgggGg
                        GGGgGGGggGGGgGGG
                        GOGGGOGGGGOGGGOG
                        """
                                + "OOOOOOOOOOOOOOOO\nOOYOOOOOOOOOYOOO\nOOOOOOOOOOOOOOOO\nOOOOOOOROOOOOOOO\nOOOOOOOOOOOOOOOO\n"
                                        .repeat(2)),
                Resource.picture("spaced", """
                        mmmmmmmmmmmmmmm
                        mrr..mg..gm.bb.
                        mrr..m.gg.mbbbb
                        m..rrm.gg.mbbbb
                        m..rrmg..gm.bb.""").withFrameSize(4, 4).withGaps(1, 1),
                Resource.picture("coin", """
                        ..yyyy..
                        .ytyyyY.
                        ytyYYyyY
                        yyyYtyyY
                        yyyYtyyY
                        yyyttyyY
                        .yyyyyY.
                        ..YYYY.."""));
    }
}
