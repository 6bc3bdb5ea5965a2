package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.maze.Direction;
import arcade.kit.show.PictureText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The bombers' looks, by seat. They differ in their ears as well as their colour. */
final class Avatar {
    static final Avatar RABBIT = new Avatar("RABBIT", Color.rgb(0xF4F6FF), "\\oo/", """
            ........
            ....22..
            ...2p2..
            ...2p2..
            ...2p2..
            ...2222.
            """);
    static final Avatar CAT = new Avatar("CAT", Color.rgb(0xFF5D8F), "^oo^", """
            ........
            ........
            ..4.....
            ..24....
            ..2t2...
            ..2t22..
            """);
    static final Avatar FROG = new Avatar("FROG", Color.LIME, "O--O", """
            ........
            ........
            ........
            ...222..
            ..2www2.
            ..2wkw22
            """);
    static final Avatar BEAR = new Avatar("BEAR", Color.rgb(0x4CC3FF), "(oo)", """
            ........
            ........
            ........
            ..222...
            .22t22..
            .2tt2222
            """);

    static final List<Avatar> ALL = List.of(RABBIT, CAT, FROG, BEAR);

    /** The pixels by which a sprite is taller than a cell. */
    static final int OVERHANG = 8;

    static final int FALLEN = 9;
    static final int GHOST = 10;

    private static final String FACE = PictureText.mirrored("""
            ..211222
            .2122222
            .222k222
            .222k222
            .2p222tk
            .3222ttt
            ..33222t
            """);
    private static final String FROG_FACE = PictureText.mirrored("""
            ..2wkw22
            .2222222
            .2122222
            .2p42222
            .2224444
            .3222ttt
            ..3322tt
            """);
    private static final String BACK = PictureText.mirrored("""
            ..211222
            .2122222
            .2222222
            .2222222
            .2222222
            .3222222
            ..333333
            """);
    private static final String PROFILE = """
            ..211222222222..
            .21222222222222.
            .2222222k222k22.
            .2222222k222k22.
            .22222p222tkktt.
            .32222222tttttt.
            ..33322222tttt..
            """;
    private static final String DAZED = PictureText.mirrored("""
            ..211222
            .21k2k22
            .222k222
            .22k2k22
            .2222222
            .32222kk
            ..3322kk
            """);
    private static final String STANDING = PictureText.mirrored("""
            ....4y44
            ..223333
            ..223333
            ....3333
            ....44..
            ...222..
            ........
            """);
    private static final String STRIDING = """
            ....4y4444y422..
            ....3333333322..
            ..2233333333....
            ..2233333333....
            ....44....222...
            ...222..........
            ................
            """;
    private static final String TAIL = """
            ...2222222222...
            ..222222222222..
            ....22222222....
            .....2222222....
            .......22222.2..
            .........2222...
            ................
            """;

    final String name;
    final Color color;
    private final String glyphFace;
    private final String ears;

    private Avatar(String name, Color color, String glyphFace, String ears) {
        this.name = name;
        this.color = color;
        this.glyphFace = glyphFace;
        this.ears = PictureText.mirrored(ears);
    }

    static Avatar of(Bomber bomber) {
        return ALL.get(bomber.seat);
    }

    /** Returns the frame for a direction, and a stride of 0 for standing, 1 or 2. */
    static int frame(Direction facing, int stride) {
        return (facing == Direction.DOWN ? 0 : facing == Direction.UP ? 3 : 6) + stride;
    }

    /** Returns a frame. In a terminal it shows who plays it. */
    Sprite sprite(int frame, boolean person) {
        String tag = person ? "P" + (ALL.indexOf(this) + 1) : "--";
        Glyph glyph = frame == GHOST
                ? Glyph.of(glyphFace + "\n~" + tag + "~", color)
                : Glyph.of(
                                (frame == FALLEN ? " xx " : glyphFace) + (person ? "\n " + tag + " " : "\n cpu"),
                                Color.BLACK)
                        .withBackground(color);
        return PixelArt.sprite("avatar-" + name, glyph).withFrame(frame);
    }

    Resource picture() {
        String face = this == FROG ? FROG_FACE : FACE;
        String otherStride = STRIDING.lines()
                .map(row -> new StringBuilder(row).reverse() + "\n")
                .collect(Collectors.joining());
        List<String> frames = new ArrayList<>();
        for (String head : List.of(face, BACK, this == FROG ? face : PROFILE)) {
            String top = head.equals(BACK) ? ears.replaceAll("[ptwk]", "2") : ears;
            for (String body : List.of(STANDING, STRIDING, otherStride)) {
                frames.add(PixelArt.outlined(top + head + body));
            }
        }
        frames.add(PixelArt.outlined(ears.replaceAll("[wk]", "2") + DAZED + STANDING));
        frames.add(PixelArt.outlined(ears + face + TAIL));
        return Resource.picture("avatar-" + name, PixelArt.shades(color), frames.toArray(new String[0]));
    }

    static List<Resource> resources() {
        return ALL.stream().map(Avatar::picture).toList();
    }
}
