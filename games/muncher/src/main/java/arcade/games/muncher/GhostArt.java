package arcade.games.muncher;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;

/** A ghost's name and looks: a wisp with a headpiece of its own, so that colour is not all that tells them apart. */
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

    private static final String PANIC = """
            .ww....ww.
            wkkw..wkkw
            wkkw..wkkw
            .ww....ww.
            ..........
            ....kk....
            ...kkkk...
            ...kkkk...
            """;

    private static final Sprite EYES = Sprite.of("eyes", 0, 0).withGlyph(Glyph.NONE);
    private static final Sprite PANICKED = Sprite.of("panic", 0, 0).withGlyph(Glyph.NONE);
    private static final Sprite BARE_EYES = EYES.withGlyph(Glyph.of("o o", Color.WHITE));

    private static final int SCARED_FRAMES = 2;
    private static final int PALE_FRAMES = 4;

    static GhostArt of(Temper temper) {
        return switch (temper) {
            case HUNTER -> EMBER;
            case AMBUSHER -> JINX;
            case FLANKER -> ECHO;
            case GUARD -> MISER;
        };
    }

    static List<Resource> resources() {
        List<Resource> pictures = new ArrayList<>();
        for (Temper temper : Temper.values()) {
            pictures.add(of(temper).sheet());
        }
        pictures.add(Resource.picture(EYES.path(), eyes(1, 1), eyes(2, 3), eyes(1, 4), eyes(0, 3)));
        pictures.add(Resource.picture(PANICKED.path(), inPlace(PANIC)));
        return pictures;
    }

    /** Two frames each in its own colour, scared blue, and the pale that warns that the fright is ending. */
    private Resource sheet() {
        Palette palette =
                shades(shades(shades(Palette.STANDARD, "+#-", color), "123", Color.BLUE), "456", Color.SILVER);
        String first = crown + BODY + TAIL;
        String second = crown + BODY + SWISH;
        return Resource.picture(
                name,
                palette,
                first,
                second,
                recolor(first, "123"),
                recolor(second, "123"),
                recolor(first, "456"),
                recolor(second, "456"));
    }

    private static Palette shades(Palette palette, String keys, Color color) {
        return palette.with(keys.charAt(0), color.mix(Color.WHITE, 0.45))
                .with(keys.charAt(1), color)
                .with(keys.charAt(2), color.mix(Color.NIGHT, 0.35));
    }

    private static String recolor(String pixels, String keys) {
        return pixels.replace('+', keys.charAt(0)).replace('#', keys.charAt(1)).replace('-', keys.charAt(2));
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

    /** Returns the body, to go under {@link #eyes(Direction)}. */
    Sprite body(Direction facing, int sway) {
        String face = switch (facing) {
            case UP -> "^.^";
            case RIGHT -> ">.>";
            case DOWN -> "v.v";
            case LEFT -> "<.<";
        };
        return Sprite.of(name, 0, 0)
                .withFrame(sway)
                .withFlip(facing == Direction.LEFT, false)
                .withGlyph(Glyph.of(face, Color.BLACK).withBackground(color));
    }

    /** Returns the frightened body, to go under {@link #panic}. */
    Sprite scaredBody(boolean pale, int sway) {
        Glyph glyph = Glyph.of(sway == 0 ? "O~O" : "o~o", pale ? Color.INDIGO : Color.WHITE);
        return Sprite.of(name, 0, 0)
                .withFrame((pale ? PALE_FRAMES : SCARED_FRAMES) + sway)
                .withGlyph(glyph.withBackground(pale ? Color.WHITE : Color.INDIGO));
    }

    static Sprite eyes(Direction facing) {
        return EYES.withFrame(Direction.ALL.indexOf(facing));
    }

    static Sprite bareEyes(Direction facing) {
        return BARE_EYES.withFrame(Direction.ALL.indexOf(facing));
    }

    static Sprite panic() {
        return PANICKED;
    }
}
