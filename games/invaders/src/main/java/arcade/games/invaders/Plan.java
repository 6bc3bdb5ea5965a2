package arcade.games.invaders;

import arcade.api.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What comes in a wave, and a line on what is new in it.
 *
 * @param rows the formation, in the letters of {@link Species}; none if a boss comes
 */
record Plan(String name, String hint, Color horizon, Boss.@Nullable Model boss, List<String> rows) {
    static final Plan MOTHERSHIP = boss(Boss.Model.MOTHERSHIP, "SHOOT ITS GUNS, THEN ITS EYE", Color.RED);
    static final Plan QUEEN = boss(Boss.Model.QUEEN, "NO SHIELD STOPS HER BEAMS", Color.MAGENTA);

    /** The waves, in their order. */
    static final List<Plan> ALL = List.of(
            of(
                    "THE VANGUARD",
                    "HITS IN A ROW MULTIPLY YOUR SCORE",
                    Color.VIOLET,
                    "..DDDDD.. .DDDDDDD. DDDDDDDDD DDDDDDDDD"),
            of("THE WINGS", "MOTHS DIVE", Color.CYAN, "MMM....MMM MMMM..MMMM .MDDMMDDM. .DDDDDDDD. ...DDDD..."),
            of(
                    "THE EYE",
                    "SEERS AIM THEIR BOMBS",
                    Color.MAGENTA,
                    "..MMMMMM.. .MMSSSSMM. MMSS..SSMM DD.SSSS.DD .DD....DD."),
            of("THE TOWERS", "CRABS TAKE TWO HITS", Color.ORANGE, "SS..SS..SS MM..MM..MM DDMMDDMMDD CC..CC..CC"),
            MOTHERSHIP,
            of("THE FANGS", "PODS BURST INTO BOMBS", Color.GREEN, ".MMMMMMMM. DSDCDDCDSD PPP.PP.PPP .P......P."),
            of(
                    "THE MIST",
                    "SHOTS PASS THROUGH A FADED GHOST",
                    Color.SKY,
                    ".S.S..S.S. GMGMGGMGMG .GDG..GDG. G.P.GG.P.G"),
            of(
                    "THE HIVE",
                    "MENDERS BRING BACK THE FALLEN",
                    Color.YELLOW,
                    ".N..SS..N. MDMMPPMMDM .CDDDDDDC. ..DDCCDD.."),
            of(
                    "THE WALL",
                    "LANCERS FIRE BEAMS: LEAVE THE LINE",
                    Color.BLUE,
                    ".SS.MM.SS. MGMPCCPMGM DLDDLLDDLD L..L..L..L"),
            QUEEN);

    private static Plan of(String name, String hint, Color horizon, String rows) {
        return new Plan(name, hint, horizon, null, List.of(rows.split(" ", -1)));
    }

    private static Plan boss(Boss.Model model, String hint, Color horizon) {
        return new Plan("THE " + model.name(), hint, horizon, model, List.of());
    }
}
