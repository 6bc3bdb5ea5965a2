package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.show.PictureText;
import arcade.kit.show.Poster;
import java.util.ArrayList;
import java.util.List;

/** Bombs, powers and the marks that warn of blasts. */
final class Props {
    static final Sprite SHADOW = PixelArt.sprite("shadow", Glyph.NONE);
    static final Sprite BUBBLE = PixelArt.sprite("bubble", Glyph.NONE);

    /** On a cell that a blast will reach, and on one that it is about to. */
    static final Sprite WARNING = PixelArt.sprite("mark", Glyph.of(" .. \n '' ", Color.ORANGE));

    static final Sprite DANGER = PixelArt.sprite(
                    "mark", Glyph.of(" \\/ \n /\\ ", Color.YELLOW).withBackground(Color.MAROON))
            .withFrame(1);

    static final Sprite SLAB_SHADOW = PixelArt.sprite(
                    "mark", Glyph.of("!!!!\n!!!!", Color.YELLOW).withBackground(Color.BLACK))
            .withFrame(2);

    private static final List<String> FUSES = List.of("""
            ...........yw...
            .........ttoy...
            ........t.......
            """, """
            .........y......
            ........owy.....
            ........t.......
            """, """
            ................
            .......y.y......
            .......owo......
            """);

    private static final String BALL = """
            ......llee......
            ....33333333....
            ...3112333333...
            ..311233333334..
            ..312333333334..
            .32233333333344.
            .33333333333344.
            .33333333333344.
            ..333333333344..
            ..333333333444..
            ...4433334444...
            .....444444.....
            ................
            """;

    private Props() {}

    /** Returns a bomb whose fuse shows 3, 2 or 1. */
    static Sprite bomb(int count) {
        return PixelArt.sprite("bomb", Glyph.of("▟██▙\n▜██▛", bombColor(count))).withFrame(3 - count);
    }

    /** Returns a bomb's colour in a terminal. */
    static Color bombColor(int count) {
        return count == 1 ? Color.RED : Color.YELLOW;
    }

    static Resource bombPicture() {
        String hot = BALL.replace('1', 'w').replace('2', 'p').replace('3', 'r').replace('4', 'R');
        return Resource.picture(
                "bomb",
                PixelArt.shades(Color.GRAY)
                        .with('3', Color.rgb(0x262A47))
                        .with('4', Color.rgb(0x15162E))
                        .with('n', Color.SILVER),
                PixelArt.outlined(FUSES.get(0) + BALL),
                PixelArt.outlined(FUSES.get(1) + BALL),
                PixelArt.outlined(FUSES.get(2) + hot));
    }

    static Sprite power(Power power) {
        String text = switch (power) {
            case BOMB -> " +1 \nBOMB";
            case FIRE -> " +1 \nFIRE";
            case SPEED -> " >> \nFAST";
            case KICK -> " ●→ \nKICK";
            case SHIELD -> " () \nSAFE";
            case DRILL -> " ►► \nBORE";
            case LIFE -> " +♥ \nLIFE";
        };
        return PixelArt.sprite("power-" + power, Glyph.of(text, Color.WHITE).withBackground(Color.INDIGO));
    }

    private static String icon(Power power) {
        return switch (power) {
            case BOMB -> """
                    .......ty.
                    ......t..o
                    ...kkkk...
                    ..kkkkkk..
                    .kwlkkkkk.
                    .klkkkkkk.
                    .kkkkkkkk.
                    .kkkkkkkk.
                    ..kkkkkk..
                    ...kkkk...
                    """;
            case FIRE -> """
                    ....r.....
                    ....rr..r.
                    .r.rror.r.
                    .rrroorrr.
                    .rrooyorr.
                    rrooyyoorr
                    rooyywyoor
                    rooywwyoor
                    .roywwyor.
                    ..rooyor..
                    """;
            case SPEED -> """
                    .....yyyy.
                    ....ywyy..
                    ...ywyy...
                    ..ywyy....
                    .yyyyyyyy.
                    ....yyyo..
                    ...yyyo...
                    ...yyo....
                    ..yyo.....
                    ..yo......
                    """;
            case KICK -> """
                    .wwww.....
                    .rrrr...w.
                    .rprr..w..
                    .rprr.....
                    .rrrr...ww
                    .rrrrrr...
                    .rrrrrprr.
                    .rrrrrrrr.
                    .wwwwwwww.
                    .ww..wwww.
                    """;
            case SHIELD ->
                PictureText.mirrored("...ww\nwwwwc\nwcccc\nwcccw\nwccww\nwcccw\n.wccc\n.wccc\n..wwc\n....w\n");
            case DRILL -> """
                    ..........
                    oo........
                    oowl......
                    oowlew....
                    yyleewle..
                    yyeewleelw
                    ooewlee...
                    oolee.....
                    oo........
                    ..........
                    """;
            case LIFE -> PictureText.mirrored(".....\n.rrr.\nrwprr\nrprrr\nrrrrr\nrrrrr\n.rrrr\n..rrr\n...rr\n....r\n");
        };
    }

    private static Resource powerPicture(Power power) {
        Resource icon = Resource.picture("icon", icon(power));
        return new Poster(16, 16)
                .rect(1, 0, 14, 16, Color.NIGHT)
                .rect(0, 1, 16, 14, Color.NIGHT)
                .rect(1, 1, 14, 14, Color.WHITE)
                .rect(2, 2, 12, 12, Color.BLUE)
                .stamp(icon, 0, 3, 3, 1)
                .named("power-" + power);
    }

    private static Resource marks() {
        Color hot = Color.RED.withAlpha(130);
        Poster sheet = new Poster(48, 16)
                .rect(1, 1, 14, 14, Color.ORANGE.withAlpha(60))
                .rect(7, 6, 2, 4, Color.ORANGE)
                .rect(6, 7, 4, 2, Color.ORANGE)
                .rect(16, 0, 16, 16, hot)
                .rect(32, 0, 16, 16, Color.BLACK.withAlpha(170))
                .rect(39, 3, 2, 7, Color.YELLOW)
                .rect(39, 11, 2, 2, Color.YELLOW);
        for (int i = 4; i < 11; i++) {
            sheet.rect(16 + i, i, 2, 2, Color.YELLOW).rect(30 - i, i, 2, 2, Color.YELLOW);
        }
        return sheet.named("mark").withFrameSize(16, 16);
    }

    static List<Resource> resources() {
        Color shade = Color.BLACK.withAlpha(70);
        List<Resource> all = new ArrayList<>(List.of(
                bombPicture(),
                marks(),
                new Poster(16, 16)
                        .rect(2, 13, 12, 2, shade)
                        .rect(4, 15, 8, 1, shade)
                        .named("shadow"),
                new Poster(22, 22)
                        .disc(11, 11, 11, Color.CYAN.withAlpha(190))
                        .disc(11, 11, 10, Color.SKY.withAlpha(80))
                        .named("bubble")));
        for (Power power : Power.values()) {
            all.add(powerPicture(power));
        }
        return all;
    }
}
