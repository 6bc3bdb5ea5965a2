package arcade.games.invaders;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import java.util.List;

/** How one species and its bombs look, each in two poses. The pictures are left halves, which {@link Art} mirrors. */
record AlienArt(Color color, List<Sprite> poses, List<Sprite> bombs) {
    private static final String DRIFTER_BELL = """
            .....ccc
            ...ccwwc
            ..cwwccc
            .ccwcccc
            .cccnncc
            ccccnwcc
            cccccccc
            CCcCCcCC
            """;

    private static final String DRIFTER_SPREAD = """
            .cc...cc
            ccc...cc
            cc....CC
            CC......
            """;

    private static final String DRIFTER_GATHERED = """
            .ccc..C.
            ..ccc.C.
            ...cc...
            ...CC...
            """;

    private static final String MOTH_RAISED = """
            oo...t..
            oyoo..t.
            oyyoo.yy
            ooyyoyyy
            oooooRyy
            .ooooRyy
            ..oooyyy
            .rrrr.YY
            rryrr.yy
            rrrr..YY
            .rr....y
            .......y
            """;

    private static final String MOTH_LOWERED = """
            ....t...
            .....tt.
            ......yy
            ...ooyyy
            .ooooRyy
            ooyyoRyy
            oyyooyyy
            oyooo.YY
            ooorr.yy
            .orrr.YY
            ..rr...y
            .......y
            """;

    private static final String SEER_OPEN = """
            ..p.....
            ..pm.mmm
            ...mmppm
            ..mmmwww
            ..mmwwwb
            .mmwwwbn
            .mmwwwbn
            ..mmwwwb
            ..vmmmmm
            .vv.vvvv
            .v...v..
            .vv...v.
            """;

    private static final String SEER_NARROWED = """
            ...p....
            ..pm.mmm
            ...mmppm
            ..mmmmmm
            ..mmVVVV
            .mmwwwbn
            .mmwwwbn
            ..mmwwwb
            ..vmmmmm
            vvv.vvvv
            v...v...
            ...v....
            """;

    private static final AlienArt DRIFTER = of("drifter", Color.CYAN, "▟██▙\n╯╵╵╰", "▟██▙\n╰╵╵╯", "●", "●");
    private static final AlienArt MOTH = of("moth", Color.ORANGE, "▙òó▟\n▘╹╹▝", "▄òó▄\n▀╹╹▀", "╱", "╲");
    private static final AlienArt SEER = of("seer", Color.MAGENTA, "▞()▚\n▝▀▀▘", "▞<>▚\n▘▀▀▝", "▼", "▼");

    private static AlienArt of(String name, Color color, String pose, String other, String bomb, String otherBomb) {
        Color light = color.mix(Color.WHITE, 0.5);
        return new AlienArt(
                color,
                List.of(Art.sprite(name, 0, Glyph.of(pose, color)), Art.sprite(name, 1, Glyph.of(other, color))),
                List.of(
                        Art.sprite(name + "-bomb", 0, Glyph.of(bomb, light)),
                        Art.sprite(name + "-bomb", 1, Glyph.of(otherBomb, light))));
    }

    static AlienArt of(Species species) {
        return switch (species) {
            case DRIFTER -> DRIFTER;
            case MOTH -> MOTH;
            case SEER -> SEER;
        };
    }

    static List<Resource> resources() {
        return List.of(
                Art.mirrored("drifter", DRIFTER_BELL + DRIFTER_SPREAD, DRIFTER_BELL + DRIFTER_GATHERED),
                Art.mirrored("moth", MOTH_RAISED, MOTH_LOWERED),
                Art.mirrored("seer", SEER_OPEN, SEER_NARROWED),
                Art.mirrored("drifter-bomb", ".C\n..\n.c\n.c\ncw\ncw\ncw\n.c", "..\n.C\n..\n.c\ncc\nww\nww\n.c"),
                Resource.picture(
                        "moth-bomb",
                        "oo..\n.oo.\n..yy\n.yy.\nyy..\n.ww.\n..ww\n.ww.",
                        "..oo\n.oo.\nyy..\n.yy.\n..yy\n.ww.\nww..\n.ww."),
                Art.mirrored("seer-bomb", "v.\nv.\nmm\nmp\nmw\npw\n.w\n.w", ".v\n.v\nmm\npw\npw\nmw\n.w\n.p"));
    }
}
