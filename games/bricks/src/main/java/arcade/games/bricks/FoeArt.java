package arcade.games.bricks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Palette;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.show.Gauge;
import java.util.List;

/** The pictures of drifters, sparks and the warden. */
final class FoeArt {
    private static final String DRIFTER = "drifter";
    private static final String SPARK = "spark";
    private static final String WARDEN = "warden";

    /** The tentacles 1 and 2 show by turns. */
    private static final String DRIFTER_ROWS = """
            ....aaaa....
            ..aawwaaaa..
            .aawaaaaaab.
            .aaaaaaaaab.
            aaannaannabb
            aaannaannabb
            aaaaaaaaabbb
            .bbbbbbbbbb.
            ..p..pp..p..
            .12..pp..21.
            1..2.12.2..1
            .12..21..21.
            """;

    private static final String SPARK_ROWS = """
            ..r..
            .ryr.
            rywyr
            .ryr.
            ..r..
            """;

    /** @ is the eye and ! the mouth, which glow before it throws; 1 and 2 are cracks. */
    private static final String WARDEN_ROWS = """
            ++..++..++.++.++..++..+-
            +#..+#..+#.++.#+..#+..#-
            +#++##++##+##+##++##++#-
            +######1###############-
            +#nn###1############nn#-
            +#nnnn##1#########nnnn#-
            +#n@@nnn########nnn@@n#-
            +#n@@@@n##+##+##n@@@@n#-
            +2#nnnnn##+##+##nnnnn##-
            +#22#####------########-
            -###2##################-
            .-##nwnwnwnwwnwnwnwn##-.
            .-##n!!!!!!!!!!!!!!n##-.
            ..----w-w-w--w-w-w----..
            """;

    private static final int PHASES = 3;

    private FoeArt() {}

    static List<Resource> resources() {
        Palette stone = Art.shades(Color.GRAY);
        String[] wardens = new String[2 * PHASES];
        for (int phase = 0; phase < PHASES; phase++) {
            String cracked = WARDEN_ROWS.replace('1', phase >= 1 ? 'o' : '#').replace('2', phase >= 2 ? 'o' : '#');
            wardens[2 * phase] = cracked.replace('@', 'r').replace('!', 'n');
            wardens[2 * phase + 1] = cracked.replace('@', 'y').replace('!', 'o');
        }
        return List.of(
                Resource.picture(
                        DRIFTER,
                        DRIFTER_ROWS.replace('1', 'p').replace('2', '.'),
                        DRIFTER_ROWS.replace('1', '.').replace('2', 'p')),
                Resource.picture(SPARK, SPARK_ROWS, SPARK_ROWS.replace('r', 'm')),
                Resource.picture(WARDEN, stone, wardens));
    }

    static void draw(Canvas canvas, Drifter drifter, int now) {
        Sprite sprite = Sprite.of(DRIFTER, 0, 0).withScale(2).withFrame(now / 16 % 2);
        Glyph glyph = Glyph.of("{\"}", Color.NIGHT).withBackground(Color.SKY);
        canvas.sprite(sprite.withGlyph(glyph), drifter.x(), drifter.y());
    }

    static void draw(Canvas canvas, Spark spark, int now) {
        Sprite sprite = Sprite.of(SPARK, 0, 0).withScale(2).withFrame(now / 8 % 2);
        canvas.sprite(sprite.withGlyph(Glyph.of("▼", Color.RED)), spark.x(), spark.y());
    }

    /** A gauge above it shows its health. */
    static void draw(Canvas canvas, Warden warden) {
        Sprite sprite = Sprite.of(WARDEN, 0, 0)
                .withScale(4)
                .withFrame(2 * warden.phase() + (warden.isAboutToThrow() ? 1 : 0))
                .withTint(warden.isRecovering() ? Color.PINK : Color.WHITE);
        canvas.sprite(sprite, warden.x(), warden.y());
        int lit = Gauge.lit(warden.health(), Warden.HEALTH, Warden.WIDTH);
        canvas.add(Group.of(Rect.of(0, 0, Warden.WIDTH, 4, Color.SLATE), Rect.of(0, 0, lit, 4, Color.RED))
                .withOffset(Canvas.pixel(warden.x()), Wall.TOP + 8)
                .withGlyph(Glyph.of(Gauge.bar(Gauge.lit(lit, Warden.WIDTH, 9), 9), Color.RED)));
    }
}
