package arcade.games.invaders;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.show.Gauge;
import arcade.kit.show.StatusBar;
import java.util.List;
import java.util.Locale;

/** How a boss looks: a hull, with its guns and its eye over it. The pictures are left halves, which {@link Art} mirrors. */
final class BossArt {
    private static final int HURT_STEPS = 4;
    private static final int PARTS_TOP = 16;
    private static final int BAR = 24;

    private static final String MOTHERSHIP = """
            ...........................aaaaa
            ........................aaawwaaa
            ..............y.......aawwaaaiii
            ..............e......aawaaaaiini
            ..............e.....aaaaaaaaaiii
            ..........lllllllllllllllllllllw
            ......lllleeeeeeeeeeeeeeeeeeeeee
            ...rrrrrrrrrrrrrrrrrrrrrrrrrrrrr
            .rrppprrrrrrrrrrrrrrrrrrrrrrrrrr
            rrrrrrr11rrr22rrr11rrr2rrrrrrrrr
            rrrrrrr11rrr22rrr11rrr2rrrrrrrrr
            RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
            .RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
            ...sssssssssssssseessessssssssss
            .....sssssssssssseessessssssssss
            ................s22s.sssssssssss
            .................22...ssssssssss
            """;

    private static final String QUEEN = """
            ..p..................y....y....y
            ..pp.................yy..yyy..yy
            ..pmp................yyyyy1yyyy2
            ..pmmp......v.........YYYYYYYYYY
            ..pmmmpp....vv......vvvvvvvvvvvv
            ..pmmmmmpp..vvv...vvvppvvvvvvvvv
            ..pmm1mmmmppvvvvvvvppvvvvvvvvvvv
            .ppmmmmmmmmmmvvvvvvvvvvvvvvvvvvv
            ppmmmmmm2mmmmmvvvv11vvvvvvvvvvvv
            pmmmmmmmmmmm1mmvvv11vvvvvvvvvvvv
            mmmmmmmmmmmmmmmVvvvvvvvvvvvvvvvv
            VmmmmmmmmmmmmmVVVVvvvvvvvvvvvvvv
            .VVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV
            ....VVVVVVVV....vV..vVVVVVVVVVVV
            ................vV..vV.VVVVVVVVV
            ...............vV..vV...VVVVVVVV
            ...............w...w............
            """;

    private static final String GUN = """
            ........
            ........
            ........
            ...lllll
            ..llwwll
            .llwllll
            .lllloyy
            .elllooy
            .eelllll
            ..eeeeee
            ....slll
            .....elw
            .....elw
            ....selw
            ....sooy
            ........
            """;

    private static final String STUMP = "........\n".repeat(4) + """
            ..kk.kkk
            .kkskkok
            .kskkoyo
            ..skrkor
            ...s..r.
            """ + "........\n".repeat(7);

    private static final String EYE = """
            ........
            ....ssss
            ..ssllll
            .sl11111
            .s111111
            sl111122
            sl111222
            sl444233
            sl444233
            sl111222
            sl111122
            .s111111
            .sl11111
            ..ssllll
            ....ssss
            ........
            """;

    private static final Sprite WHOLE_GUN = Art.sprite("gun", 0, Glyph.of("▜██▛\n ▐▌ ", Color.WHITE));
    private static final Sprite LOST_GUN = Art.sprite("gun", 1, Glyph.of("%##%", Color.ORANGE));
    private static final Sprite SHUT_EYE = Art.sprite("eye", 0, Glyph.of("████\n▀▀▀▀", Color.GRAY));
    private static final Sprite OPEN_EYE =
            Art.sprite("eye", 1, Glyph.of("/..\\\n\\''/", Color.RED).withBackground(Color.WHITE));

    private BossArt() {}

    static void draw(Canvas canvas, Boss boss, int now) {
        boolean queen = boss.model == Boss.Model.QUEEN;
        boolean hurt = boss.stepsSinceHurt() < HURT_STEPS;
        String shape = queen ? "▙▖  ▗▟▲▲▲▲▙▖  ▗▟\n████████████████" : "  ▗▄▄▟████▙▄▄▖  \n████████████████";
        Glyph glyph = Glyph.of(shape, queen ? Color.MAGENTA : Color.RED);
        canvas.sprite(Art.sprite(name(boss.model), now / 12 % 2, glyph), boss.x(), boss.y());
        for (Boss.Part part : Boss.Part.ALL) {
            boolean exposed = boss.isExposed(part);
            Sprite sprite = part == Boss.Part.EYE ? (exposed ? OPEN_EYE : SHUT_EYE) : (exposed ? WHOLE_GUN : LOST_GUN);
            canvas.sprite(
                    hurt && exposed ? sprite.withTint(Color.ORANGE) : sprite,
                    boss.x() + part.offset,
                    boss.y() + PARTS_TOP);
        }
        String bar = Gauge.bar(Gauge.lit(boss.hitsLeft(), boss.hitsInAll(), BAR), BAR);
        canvas.centeredText(bar, Battle.WIDTH / 2.0, StatusBar.HEIGHT, glyph.color());
    }

    private static String name(Boss.Model model) {
        return model.name().toLowerCase(Locale.ROOT);
    }

    static List<Resource> resources() {
        return List.of(hull(Boss.Model.MOTHERSHIP), hull(Boss.Model.QUEEN), gun(), eye());
    }

    static Resource hull(Boss.Model model) {
        String half = model == Boss.Model.QUEEN ? QUEEN : MOTHERSHIP;
        return Art.mirrored(
                name(model),
                half.replace('1', 'y').replace('2', 'c'),
                half.replace('1', 'c').replace('2', 'y'));
    }

    static Resource gun() {
        return Art.mirrored("gun", GUN, STUMP);
    }

    static Resource eye() {
        return Art.mirrored(
                "eye",
                EYE.replace('1', 'e').replace('2', 'e').replace('3', 's').replace('4', 's'),
                EYE.replace('1', 'w').replace('2', 'r').replace('3', 'k').replace('4', 'w'));
    }
}
