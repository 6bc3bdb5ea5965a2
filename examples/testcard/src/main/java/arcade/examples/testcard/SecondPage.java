package arcade.examples.testcard;

import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Color;
import arcade.api.GameContext;
import arcade.api.Group;
import arcade.api.Pixels;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.examples.testcard.Card.Sample;
import java.util.List;

/** Parts of sheets, blending, bitmaps, marked effects and measured text. */
final class SecondPage {
    private static final String PANGRAM = "Sphinx of black quartz, judge my vow. Déjà vu, Ångström, señor!";

    private SecondPage() {}

    static Group draw(int step, GameContext context) {
        int width = 160 + 8 * Math.abs(step / 10 % 32 - 16);
        Text digits = Text.of("123456789", 328, 112, Color.RED).withFont(Art.DIGITS, Art.DIGIT_SIZE);
        return Group.of(
                Card.row(16, samples(step)),
                Card.label("wrapped and measured", 8, 96),
                boxed(Text.of(PANGRAM, 8, 112, Color.WHITE).withWrap(width), context),
                boxed(digits.withWrap(width - 80, context), context),
                Card.label("small font", 8, 224),
                smallText().withScale(2));
    }

    private static List<Sample> samples(int step) {
        Sprite bird = Sprite.of("bird", 0, 0).withScale(2);
        Sprite tile = Sprite.of("bird", 0, 0).withPivot(0, 0);
        Sprite light = Sprite.of("coin", 0, 0).withScale(4).withAdditiveBlending();
        Rect box = Rect.of(0, 0, 48, 32, Color.BLUE);
        return List.of(
                new Sample(
                        "gaps", Sprite.of("spaced", 0, 0).withFrame(step / 30).withScale(8)),
                new Sample("source", bird.withSource(Area.of(7, 1, 9, 7)).withScale(4)),
                new Sample("pivot", bird.at(24, 32).withPivot(8, 15).withRotation(Math.abs(step % 120 - 60) - 30)),
                new Sample(
                        "swap xy",
                        TileMap.of(
                                0,
                                0,
                                2,
                                List.of(tile, tile.withFlip(false, true).withRotation(90)),
                                new int[] {0, 1, 1, 0})),
                new Sample(
                        "add",
                        Group.of(box, light.withTint(Color.RED), light.at(16, 8).withTint(Color.GREEN))),
                new Sample("bitmap", plaid(step).withScale(2)),
                new Sample(
                        "flash",
                        Group.of(
                                box,
                                Rect.of(0, 0, 48, 32, Color.WHITE.withAlpha(255 - 8 * (step % 60)))
                                        .asFlash())),
                new Sample("shake", Group.of(bird).withShake(step / 3 % 3 - 1, step / 4 % 3 - 1)));
    }

    private static Bitmap plaid(int step) {
        int[] argb = new int[24 * 24];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = Color.INDIGO
                    .mix(Color.ORANGE, (((i % 24) ^ (i / 24)) + step / 2) % 32 / 31.0)
                    .argb();
        }
        return Bitmap.of(0, 0, Pixels.of(24, 24, argb));
    }

    private static Group boxed(Text text, GameContext context) {
        return Group.of(Rect.of(text.x(), text.y(), context.width(text), text.height(), Color.NAVY), text);
    }

    private static Text smallText() {
        StringBuilder all = new StringBuilder();
        for (char c = '!'; c <= '~'; c++) {
            all.append(c == 'a' ? "\n" : "").append(c);
        }
        all.append(" ÀÇÉÑÖØàçéíñöøß €£«»© ←↑→↓▲▶●★♥♪\n").append(PANGRAM).append("\n┌─┬─┐ ╔═╦═╗ ░▒▓█\n└─┴─┘ ╚═╩═╝ ▀▄▌▐");
        return Text.of(all.toString(), 8, 240, Color.LIME).withSmallFont();
    }
}
