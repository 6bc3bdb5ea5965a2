package arcade.display.terminal.paint;

/** The arms of box-drawing characters. */
final class Boxes {
    static final int UP = 1;
    static final int DOWN = 2;
    static final int LEFT = 4;
    static final int RIGHT = 8;
    static final int HEAVY = 16;

    /** The light characters by their arms, then the heavy ones. */
    private static final String BY_ARMS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼ ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

    // The characters whose arm in that direction is light, heavy and double.
    private static final String[] UP_ARMS = {
        "│┆┊└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╎╘╛╞╡╧╪╯╰╵╽", "┃┇┋┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╏╹╿", "║╙╚╜╝╟╠╢╣╨╩╫╬"
    };
    private static final String[] DOWN_ARMS = {
        "│┆┊┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╎╒╕╞╡╤╪╭╮╷╿", "┃┇┋┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╏╻╽", "║╓╔╖╗╟╠╢╣╥╦╫╬"
    };
    private static final String[] LEFT_ARMS = {
        "─┄┈┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊╌╖╜╢╥╨╫╮╯╴╼", "━┅┉┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋╍╸╾", "═╕╗╛╝╡╣╤╦╧╩╪╬"
    };
    private static final String[] RIGHT_ARMS = {
        "─┄┈┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉╌╓╙╟╥╨╫╭╰╶╾", "━┅┉┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋╍╺╼", "═╒╔╘╚╞╠╤╦╧╩╪╬"
    };

    private Boxes() {}

    static int character(int arms) {
        return BY_ARMS.charAt(arms);
    }

    static boolean isBox(int c) {
        return c >= '─' && c <= '╿';
    }

    /** Returns the straight piece that lengthens one arm of a character, or 0 if it has no such arm. */
    static int extension(int c, int arm) {
        String[] weights = arm == UP ? UP_ARMS : arm == DOWN ? DOWN_ARMS : arm == LEFT ? LEFT_ARMS : RIGHT_ARMS;
        for (int weight = 0; weight < weights.length; weight++) {
            if (weights[weight].indexOf(c) >= 0) {
                return "┄┅┆┇┈┉┊┋╌╍╎╏".indexOf(c) >= 0 ? c : (arm <= DOWN ? "│┃║" : "─━═").charAt(weight);
            }
        }
        return 0;
    }
}
