package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.kit.maze.Direction;
import arcade.kit.show.PictureText;
import arcade.kit.show.Poster;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The floors and blocks of each theme. Boxes look the same in all, so that what breaks is never in doubt. */
final class Scenery {
    private record Look(Color floor, Color brick, String brickArt) {}

    private static final String BOX = """
            4444444444444444
            4111111111111114
            41t2222222222t34
            4123333333333234
            4123122322342234
            4123212232422234
            4123221224223234
            4123322122232234
            4123232212322234
            4123224221223234
            4123242322122234
            4123422232212234
            41t2111111111t34
            4333333333333334
            4343333333333434
            4444444444444444
            """;

    private static final String KEG = PixelArt.outlined(PictureText.mirrored("""
            ........
            ....RRRR
            ...Rpppp
            ..rRRRRR
            ..llllll
            .rprrrry
            .rprrryy
            .rprryyk
            .rprryyk
            .rrryyyy
            .rrryyyk
            .Rrrrrrr
            ..eeeeee
            ..RRrrrr
            ...RRRRR
            ........
            """));

    private static final String SLAB = PictureText.mirrored("""
            llllllll
            leeeeeee
            lewseeee
            lesseeee
            leeeeeee
            lyykkyyk
            lykkyykk
            lkkyykky
            leeeeeee
            lewseeee
            lesseeee
            leeeeeee
            ssssssss
            ssssssss
            ssssssss
            nnnnnnnn
            """);

    private static final Color WOOD = Color.rgb(0xD9903F);
    private static final Color ICE = Color.rgb(0x4E9CC9);

    private Scenery() {}

    private static Look look(Theme theme) {
        return switch (theme) {
            case GARDEN -> new Look(Color.rgb(0x2B7A45), Color.rgb(0x9AA3B8), """
                    11111113
                    12222223
                    12222223
                    33333333
                    11131111
                    22231222
                    """);
            case FOUNDRY -> new Look(Color.rgb(0x353B4F), Color.rgb(0x4FA3A5), """
                    11111113
                    14222423
                    12222223
                    12222223
                    14222423
                    33333333
                    """);
            case GLACIER -> new Look(Color.rgb(0x2C4F86), Color.rgb(0xBFE3F7), """
                    wwwwwww1
                    w1111213
                    11112123
                    11121223
                    11212223
                    33333333
                    """);
            case CRYPT -> new Look(Color.rgb(0x2E2447), Color.rgb(0x8873B8), """
                    11111113
                    12242223
                    12444223
                    12242223
                    12242223
                    33333333
                    """);
            case VOLCANO -> new Look(Color.rgb(0x3F2229), Color.rgb(0x77707F), """
                    11131111
                    1223r222
                    222o1222
                    33r33r33
                    11121o11
                    22222312
                    """);
        };
    }

    /** Returns the floor, in a chequer by which cells can be counted. */
    static Sprite floor(Theme theme, boolean odd) {
        // Grey, because a terminal of 256 colours would brighten a dark hue.
        Color color = Color.rgb(odd ? 0x080808 : 0x1C1C1C);
        return PixelArt.sprite("floor-" + theme, filled("    \n    ", color, color))
                .withFrame(odd ? 1 : 0);
    }

    static Sprite brick(Theme theme) {
        Color color = look(theme).brick().mix(Color.rgb(0x707070), 0.7);
        return PixelArt.sprite("brick-" + theme, filled("████\n▀▀▀▀", color, Color.rgb(0x444444)));
    }

    /** Returns a brick of half the size, for the wall round the board. */
    static Sprite border(Theme theme) {
        Color color = look(theme).brick().mix(Color.NIGHT, 0.6);
        return brick(theme).withScale(1).withGlyph(filled("██", color, color));
    }

    static Sprite box() {
        return PixelArt.sprite("box", filled("┌┬┬┐\n└┴┴┘", WOOD, Color.BROWN));
    }

    static Sprite keg() {
        return PixelArt.sprite("keg", filled("╔!!╗\n╚══╝", Color.YELLOW, Color.rgb(0xD70000)));
    }

    static Sprite slab() {
        return PixelArt.sprite("slab", filled("####\n####", Color.rgb(0x767676), Color.rgb(0x4E4E4E)));
    }

    /** Returns what lies on the floor of a cell that is not plain. Its frames move it. */
    static Sprite ground(Ground ground) {
        return switch (ground) {
            case PLAIN -> throw new IllegalArgumentException("Plain ground has only its theme's floor");
            case ICE -> PixelArt.sprite("ice", filled(" /  \n  / ", Color.SKY, Color.NAVY));
            case WARP -> PixelArt.sprite("warp", Glyph.of("(())\nWARP", Color.CYAN));
            case VENT -> PixelArt.sprite("vent", Glyph.of("    \n╰══╯", Color.ORANGE));
            case BELT_UP -> belt(Direction.UP, " ↑↑ \n ↑↑ ");
            case BELT_RIGHT -> belt(Direction.RIGHT, " →→ \n →→ ");
            case BELT_DOWN -> belt(Direction.DOWN, " ↓↓ \n ↓↓ ");
            case BELT_LEFT -> belt(Direction.LEFT, " ←← \n ←← ");
        };
    }

    private static Sprite belt(Direction way, String arrows) {
        return PixelArt.sprite("belt", filled(arrows, Color.GOLD, Color.rgb(0x262626)))
                .withRotation(way.degrees());
    }

    private static Glyph filled(String text, Color color, Color background) {
        return Glyph.of(text, color).withBackground(background);
    }

    static Resource floorPicture(Theme theme) {
        Color color = look(theme).floor();
        Poster sheet = new Poster(32, 16).rect(0, 0, 16, 16, color).rect(16, 0, 16, 16, color.mix(Color.NIGHT, 0.12));
        SeededRandom random = SeededRandom.of(color.argb());
        boolean grass = theme == Theme.GARDEN;
        for (int i = 0; i < 10; i++) {
            Color speck = (i % 2 == 0 ? Color.WHITE : Color.BLACK).withAlpha(22);
            sheet.rect(3 * i + 1, random.nextInt(1, 14), grass ? 1 : 2, grass ? 2 : 1, speck);
        }
        return sheet.named("floor-" + theme).withFrameSize(16, 16);
    }

    /** The pattern is repeated over the top, and a dark front lies below it. */
    static Resource brickPicture(Theme theme) {
        Look look = look(theme);
        String top = look.brickArt().lines().map(row -> row + row + "\n").collect(Collectors.joining());
        String front = "3334333333343333\n3334333333343333\n4444444444444444\nnnnnnnnnnnnnnnnn\n";
        return Resource.picture("brick-" + theme, PixelArt.shades(look.brick()), top + top + front);
    }

    static Resource boxPicture() {
        return Resource.picture(
                "box", PixelArt.shades(WOOD).with('3', Color.rgb(0xA55E28)).with('4', Color.rgb(0x57301F)), BOX);
    }

    private static Resource beltPicture() {
        Poster sheet = new Poster(16, 16 * 8);
        for (int frame = 0; frame < 8; frame++) {
            int top = 16 * frame;
            sheet.rect(0, top, 16, 16, Color.GRAY).rect(0, top + 1, 16, 14, Color.rgb(0x1C1D30));
            for (int x = frame - 8; x < 16; x += 8) {
                for (int i = 0; i < 4; i++) {
                    sheet.rect(x + i, top + 4 + i, 2, 1, Color.GOLD).rect(x + i, top + 11 - i, 2, 1, Color.GOLD);
                }
            }
        }
        return sheet.named("belt").withFrameSize(16, 16);
    }

    /** Returns four frames of rings that shrink. */
    private static Resource rings(String name, Color rim, List<Color> colors) {
        Poster sheet = new Poster(16, 16 * 4);
        for (int frame = 0; frame < 4; frame++) {
            sheet.disc(8, 16 * frame + 8, 8, rim);
            for (int radius = 7; radius > 0; radius--) {
                sheet.disc(8, 16 * frame + 8, radius, colors.get((radius + frame) % 4));
            }
        }
        return sheet.named(name).withFrameSize(16, 16);
    }

    private static Resource icePicture() {
        Poster ice =
                new Poster(16, 16).rect(0, 0, 16, 16, ICE.mix(Color.NAVY, 0.15)).rect(0, 0, 15, 15, ICE);
        for (int i = 0; i < 5; i++) {
            ice.rect(7 - i, 2 + i, 1, 1, Color.WHITE.withAlpha(150))
                    .rect(12 - i, 7 + i, 2, 1, Color.WHITE.withAlpha(70));
        }
        return ice.named("ice").withFrameSize(16, 16);
    }

    static List<Resource> resources() {
        List<Resource> all = new ArrayList<>(List.of(
                boxPicture(),
                Resource.picture("keg", KEG),
                Resource.picture("slab", SLAB),
                beltPicture(),
                icePicture(),
                rings("warp", Color.SILVER, List.of(Color.CYAN, Color.TEAL, Color.NAVY, Color.NAVY)),
                rings("vent", Color.NIGHT, List.of(Color.BROWN, Color.MAROON, Color.NIGHT, Color.MAROON))));
        for (Theme theme : Theme.values()) {
            all.add(floorPicture(theme));
            all.add(brickPicture(theme));
        }
        return all;
    }
}
