package arcade.games.invaders;

import java.util.List;

/** The left half of each species, in two poses. */
final class AlienShapes {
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

    private static final String CRAB_SHELL = """
            .ll.....
            l.ll....
            lll..lll
            .l.llwwl
            .llwwlll
            .llllkyl
            ..llllll
            ..eleele
            ...eeeee
            """;

    private static final String POD_SKIN = """
            ......GG
            ....GGii
            ...Giiig
            ..Giwigg
            ..Giigyy
            .Giggyyk
            .Giggyyk
            ..Ggggyy
            ..GGgggg
            ...GGGGG
            """;

    private static final String GHOST_SHEET = """
            .....www
            ...wwwww
            ..wwwwww
            ..wwnnww
            .awwnnww
            .awwnnww
            .awwwwww
            .awwwwwn
            .aawwwww
            .aaaaaaa
            """;

    private static final String MENDER_BODY = """
            ..1...yy
            ...1.yyy
            ....yyyr
            ...ytyyr
            ..yttyyr
            ..ytyrrr
            ..yyyrrr
            ..Yyyyyr
            ...Yyyyr
            ....YYyy
            ..2..YYY
            .2.....Y
            """;

    private static final String LANCER_BODY = """
            a.......
            aa....bb
            baa..baa
            .baabaaw
            .bbaaakw
            ..bbaaaa
            ...bbbaa
            ....Bbba
            .....Bba
            ......b1
            .......1
            .......2
            """;

    /** A crab that has lost its shell. */
    static final List<String> BARE_CRAB = List.of(bare(crab(0)), bare(crab(1)));

    private AlienShapes() {}

    static List<String> of(Species species) {
        return switch (species) {
            case DRIFTER -> List.of(DRIFTER_BELL + DRIFTER_SPREAD, DRIFTER_BELL + DRIFTER_GATHERED);
            case MOTH -> List.of(MOTH_RAISED, MOTH_LOWERED);
            case SEER -> List.of(SEER_OPEN, SEER_NARROWED);
            case CRAB -> List.of(crab(0), crab(1));
            case POD -> List.of(POD_SKIN + "..i..i..\n.ii..ii.", POD_SKIN + "...i..i.\n...ii.ii");
            case GHOST -> List.of(GHOST_SHEET + ".aa.aa.a\n.a..a...", GHOST_SHEET + "..aa.aaa\n...a..a.");
            case MENDER ->
                List.of(
                        MENDER_BODY.replace('1', 'w').replace('2', '.'),
                        MENDER_BODY.replace('1', '.').replace('2', 'w'));
            case LANCER ->
                List.of(
                        LANCER_BODY.replace('1', 'w').replace('2', 'c'),
                        LANCER_BODY.replace('1', 'c').replace('2', 'w'));
        };
    }

    private static String crab(int pose) {
        return CRAB_SHELL + (pose == 0 ? "..r.r.r.\n.r..r...\nr..r...." : "..r.r.r.\n..r..r..\n..r..r..");
    }

    /** It is smaller as well as red. */
    private static String bare(String crab) {
        return crab.replace(".l.llwwl", ".l......")
                .replace("lll..lll", "lll.....")
                .replace('l', 'r')
                .replace('e', 'R')
                .replace('w', 'p');
    }
}
