package arcade.games.snake;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.maze.WallArt;
import java.util.ArrayList;
import java.util.List;

/** The pictures of the garden, and the characters that stand for them in a small terminal. */
final class Art {
    static final Sprite APPLE =
            Sprite.of("apple", 0, 0).withGlyph(Glyph.of("()", Color.CREAM).withBackground(Color.RED));
    static final Sprite STAR = Sprite.of("star", 0, 0);

    private static final String APPLE_PIXELS = """
            ................
            ........O.gg....
            .......OOgiig...
            .......O.ggg....
            ...RrrROORrrR...
            ..RrrrrrrrrrrR..
            .RrtwrrrrrrrrrR.
            .RrwtrrrrrrrrrR.
            .RrtrrrrrrrrrrR.
            .RrrrrrrrrrrrRR.
            .RrrrrrrrrrrrRR.
            .RRrrrrrrrrrRRR.
            ..RrrrrrrrrRRR..
            ..RRRrrrrRRRRR..
            ...RRRRRRRRRR...
            .....RR..RR.....
            """;

    private static final String STAR_PIXELS = """
            .......YY.......
            ......YyyY......
            ......YyyY......
            .....YyyyyY.....
            .....YywwyY.....
            YYYYYYywwyYYYYYY
            YyyyyywwwwyyyyyY
            .YyyykwwwwkyyyY.
            ..YyykyyyykyyY..
            ...YyyyyyyyyY...
            ...YyyyyyyyyY...
            ..YyyyyyyyyyyY..
            ..YyyyYYYYyyyY..
            .YyyYY....YYyyY.
            .YYY........YYY.
            ................
            """;

    private static final String TUFT_PIXELS = """
            ----------------
            ----------------
            ----------------
            ----------------
            ----------------
            ----------------
            ----------------
            ------#---------
            ---#--#--#------
            ----#-#-#-------
            ----#-#-#-------
            ----------------
            ----------------
            ----------------
            ----------------
            ----------------
            """;

    private Art() {}

    /** Returns a dark square, a light square and a tuft, in a faint shade of the level's walls. */
    static List<Sprite> grass(Level level) {
        Sprite grass = Sprite.of("grass", 0, 0).withTint(level.wall()).withGlyph(Glyph.NONE);
        return List.of(grass, grass.withFrame(1), grass.withFrame(2));
    }

    static Sprite wall(Level level) {
        Glyph glyph = Glyph.of("░░", level.wall().mix(level.highlight(), 0.4)).withBackground(level.wall());
        return Sprite.of(level.name(), 0, 0).withGlyph(glyph);
    }

    static List<Resource> resources() {
        String brightStar = STAR_PIXELS.replace('y', 't').replace('Y', 'y');
        Palette faint = Palette.STANDARD.with('-', Color.WHITE.withAlpha(30)).with('#', Color.WHITE.withAlpha(150));
        String lightSquare = TUFT_PIXELS.replace('#', '-');

        List<Resource> pictures = new ArrayList<>();
        pictures.add(apple());
        pictures.add(Resource.picture("star", STAR_PIXELS, brightStar));
        pictures.add(Resource.picture("grass", faint, lightSquare.replace('-', '.'), lightSquare, TUFT_PIXELS));
        for (Level level : Level.all()) {
            pictures.add(walls(level));
        }
        return pictures;
    }

    static Resource walls(Level level) {
        Color shade = level.wall().mix(Color.NIGHT, 0.5);
        return WallArt.sheet(level.name(), level.wall(), level.highlight(), shade, level.pattern());
    }

    static Resource apple() {
        return Resource.picture("apple", APPLE_PIXELS, APPLE_PIXELS.substring(APPLE_PIXELS.indexOf('\n') + 1) + ".");
    }
}
