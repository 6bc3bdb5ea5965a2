package arcade.games.muncher;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;

/**
 * A ghost's name and looks. Colour is not all that tells them apart: a deadly one is a wisp with a headpiece of its own,
 * and an edible one is a squat jelly on a dish.
 */
record GhostArt(String name, String habit, Color color, String crown) {
    private static final GhostArt EMBER = new GhostArt("EMBER", "hunts", Color.RED, """
            ..t..............t..
            ..tt............tt..
            ..ttt..++++++..ttt..
            ...tt++++####++tt...
            """);

    private static final GhostArt JINX = new GhostArt("JINX", "ambushes", Color.MAGENTA, """
            ..........++##-.....
            ........++##-..y....
            .......++###-.......
            .....++++######.....
            """);

    private static final GhostArt ECHO = new GhostArt("ECHO", "flanks", Color.CYAN, """
            ....ww........ww....
            ....ww........ww....
            ......+.++++.#......
            .....++++######.....
            """);

    private static final GhostArt MISER = new GhostArt("MISER", "guards", Color.ORANGE, """
            .....y...yy...y.....
            .....yy.yyyy.yy.....
            .....yyyyrryyyy.....
            .....YYYYYYYYYY.....
            """);

    static final GhostArt BARON = new GhostArt("BARON", "drifts", Color.SILVER, """
            ......ssssssss......
            ......sesssssN......
            ......rrrrrrrR......
            ..ssssssssssssssNN..
            """);

    private static final String BODY = """
            ....++##########....
            ...++###########-...
            ..++#############-..
            ..+##############-..
            ..+##############-..
            ..###############-..
            ..###############-..
            ..###############-..
            """;

    private static final String TAIL = """
            .#################-.
            ##-##############-#-
            #..-############-..-
            ....-##########-....
            .....-#######--.....
            ..#...####---.......
            ...-####--..........
            ....---.............
            """;

    private static final String SWISH = """
            ##################--
            .#-##############--.
            ...-############-...
            ....-##########-....
            .....--#######-.....
            .......--####-......
            .........-###-.#....
            ...........----.....
            """;

    private static final String GLARE = """
            ..........
            ww......ww
            wwww..wwww
            wwww..wwww
            wwww..wwww
            .ww....ww.
            """;

    private static final String JELLY = """
            ....................
            ....................
            ....................
            ....................
            ...........g........
            .........rr.........
            .........rR.........
            ......++wwww#-......
            .....++#######-.....
            .....+wk####wk-.....
            ....++ww####ww--....
            ....+##########-....
            ...++#+##kk##-#--...
            ...+##+#k##k#-##-...
            ..++##+######-##--..
            ..+###+######-###-..
            wwwwwwwwwwwwwwwwwwww
            .llllllllllllllllll.
            .......eeeeee.......
            ....................
            """;

    private static final String GLINTING = """
            rr......rr
            rrrr..rrrr
            .rry..yrr.
            """;

    /** All that shows of a deadly ghost in the dark. */
    static final Sprite GLINT = Sprite.of("glint", 0, 0).withGlyph(Glyph.of("\\ /", Color.RED));

    private static final Sprite EYES = Sprite.of("eyes", 0, 0).withGlyph(Glyph.NONE);
    private static final Sprite BARE_EYES = EYES.withGlyph(Glyph.of("o o", Color.WHITE));

    static GhostArt of(Personality personality) {
        return switch (personality) {
            case HUNTER -> EMBER;
            case AMBUSHER -> JINX;
            case FLANKER -> ECHO;
            case GUARD -> MISER;
        };
    }

    static List<Resource> resources() {
        List<Resource> pictures = new ArrayList<>();
        for (Personality personality : Personality.values()) {
            pictures.add(of(personality).sheet());
        }
        pictures.add(BARON.sheet());
        pictures.add(eyeSheet());
        pictures.add(Resource.picture(GLINT.path(), inPlace(GLINTING)));
        Palette palette = shades(shades(Palette.STANDARD, "+#-", Color.BLUE), "123", Color.SILVER);
        String leaning = lean(JELLY);
        pictures.add(Resource.picture("jelly", palette, JELLY, leaning, pale(JELLY), pale(leaning)));
        return pictures;
    }

    static Resource eyeSheet() {
        return Resource.picture(EYES.path(), eyes(1, 1), eyes(2, 3), eyes(1, 4), eyes(0, 3));
    }

    Resource sheet() {
        return Resource.picture(
                name, shades(Palette.STANDARD, "+#-", color), crown + BODY + TAIL, crown + BODY + SWISH);
    }

    /** Moves the upper part of a picture a pixel to the right. */
    private static String lean(String pixels) {
        int upper = 12 * (pixels.indexOf('\n') + 1);
        return "." + pixels.substring(0, upper).replace(".\n", "\n.").substring(0, upper - 1) + pixels.substring(upper);
    }

    private static Palette shades(Palette palette, String keys, Color color) {
        return palette.with(keys.charAt(0), color.mix(Color.WHITE, 0.45))
                .with(keys.charAt(1), color)
                .with(keys.charAt(2), color.mix(Color.NIGHT, 0.35));
    }

    private static String pale(String pixels) {
        return pixels.replace('+', '1').replace('#', '2').replace('-', '3');
    }

    private static String eyes(int pupilX, int pupilY) {
        StringBuilder eyes = new StringBuilder(GLARE);
        int stride = GLARE.indexOf('\n') + 1;
        for (int eye : new int[] {0, 6}) {
            int at = pupilY * stride + eye + pupilX;
            eyes.replace(at, at + 2, "NN").replace(at + stride, at + stride + 2, "NN");
        }
        return inPlace(eyes.toString());
    }

    /** Pads a face so that it lies on a body that is drawn at the same point. */
    private static String inPlace(String face) {
        String blank = ".".repeat(20) + "\n";
        return blank.repeat(6) + face.indent(5) + blank.repeat(14 - face.length() / 11);
    }

    /** Returns the body, to go under {@link #eyes(Direction)}. The player is 0 for the computer. */
    Sprite body(Direction facing, int sway, int player) {
        String face = switch (facing) {
            case UP -> "^.^";
            case RIGHT -> ">.>";
            case DOWN -> "v.v";
            case LEFT -> "<.<";
        };
        return Sprite.of(name, 0, 0)
                .withFrame(sway)
                .withFlip(facing == Direction.LEFT, false)
                .withGlyph(Glyph.of(numbered(face, player), Color.BLACK).withBackground(color));
    }

    private static String numbered(String face, int player) {
        return player == 0 ? face : face.substring(0, 1) + player + face.substring(2);
    }

    /** Returns an edible ghost, pale to warn that the fright is ending. In characters it is an outline, not a block. */
    static Sprite jelly(boolean pale, int sway, int player) {
        return Sprite.of("jelly", 0, 0)
                .withFrame((pale ? 2 : 0) + sway)
                .withGlyph(Glyph.of(numbered(pale ? "/!\\" : "/≈\\", player), pale ? Color.WHITE : Color.SKY));
    }

    /** Returns a jelly with no glyph, whose thin strokes would be lost on a bright picture. */
    static Sprite paintedJelly(int sway) {
        return Sprite.of("jelly", 0, 0).withFrame(sway).withScale(2);
    }

    static Sprite hugeJelly(boolean pale, int sway) {
        Glyph glyph = Glyph.of(pale ? " /!\\ \n/!!!\\" : " /≈\\ \n/≈≈≈\\", pale ? Color.WHITE : Color.SKY);
        return jelly(pale, sway, 0).withScale(2).withGlyph(glyph);
    }

    static Sprite baron(Direction facing, int sway) {
        Glyph glyph = Glyph.of(" \\ / \nVVVVV", Color.BLACK).withBackground(Color.WHITE);
        return BARON.body(facing, sway, 0).withScale(2).withGlyph(glyph);
    }

    static Sprite restingBaron(int sway) {
        return baron(Direction.RIGHT, sway)
                .withTint(Color.WHITE.withAlpha(110))
                .withGlyph(Glyph.of("z Z z", Color.SILVER));
    }

    static Sprite eyes(Direction facing) {
        return EYES.withFrame(Direction.ALL.indexOf(facing));
    }

    static Sprite bareEyes(Direction facing) {
        return BARE_EYES.withFrame(Direction.ALL.indexOf(facing));
    }
}
