package arcade.examples.testcard;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.GameContext;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import java.util.ArrayList;
import java.util.List;

/** Lays out the card on the cells of an 80×24 terminal. */
final class Card {
    private static final int SLOT = 64;
    private static final Area VIEW = Area.of(320, 160, 304, 128);

    private Card() {}

    static List<Drawable> draw(int step, String lastEvent, boolean secondPage, GameContext context) {
        return List.of(
                Rect.of(0, 0, 640, 384, Color.NIGHT),
                Rect.of(0, 0, 640, 16, Color.INDIGO),
                Text.of("TEST CARD", 8, 0, Color.WHITE),
                Text.of(lastEvent, 320, 0, Color.CYAN).withAlign(Align.CENTER),
                Text.of("step " + step, 632, 0, Color.WHITE).withAlign(Align.RIGHT),
                secondPage ? SecondPage.draw(step, context) : firstPage(step),
                Rect.of(0, 352, 640, 32, Color.NAVY),
                Text.of(SoundBoard.LEGEND, 8, 352, Color.SILVER));
    }

    private static Group firstPage(int step) {
        return Group.of(
                row(16, shapes(step)),
                row(80, sprites(step)),
                texts(step).withOffset(8, 144),
                label("camera: tile map in a clipped group", VIEW.x(), VIEW.y() - 16),
                Camera.draw(VIEW, step),
                details(step).withOffset(8, 304));
    }

    private static List<Sample> shapes(int step) {
        Polygon star = Polygon.of(Color.YELLOW, 20, 0, 32, 39, 0, 14, 40, 14, 8, 39);
        Polygon kite = Polygon.of(Color.ORANGE, 0, 20, 14, 0, 44, 20, 14, 39);
        int sweep = Math.abs(step / 2 % 80 - 40);
        return List.of(
                new Sample("rect", Rect.of(0, 0, 48, 32, Color.RED)),
                new Sample("outline", Rect.of(0, 0, 48, 32, Color.RED).withOutline(2)),
                new Sample("circle", Circle.of(0, 0, 40, Color.GREEN)),
                new Sample("ring", Circle.around(20, 20, 20, Color.GREEN).withOutline(3)),
                new Sample("line", Line.of(sweep, 0, 40 - sweep, 39, Color.CYAN)),
                new Sample("thick", Line.of(4, 34, 44, 4, Color.CYAN).withThickness(5)),
                new Sample("polygon", kite),
                new Sample("edge", kite.withOutline(2)),
                new Sample("evenodd", star),
                new Sample(
                        "alpha",
                        Group.of(
                                Rect.of(0, 0, 32, 32, Color.BLUE),
                                Circle.of(16, 8, 32, Color.MAGENTA.withAlpha(128)))));
    }

    private static List<Sample> sprites(int step) {
        Sprite bird = Sprite.of("bird", 0, 0);
        Sprite big = bird.withScale(2);
        Sprite shadow = bird.at(3, 3).withTint(Color.BLACK).withGlyph(Glyph.NONE);
        return List.of(
                new Sample("sprite", bird),
                new Sample("glyph", Group.of(shadow, bird.withGlyph(Glyph.of("@>", Color.YELLOW)))),
                new Sample("frames", big.withFrame(step / 10)),
                new Sample("flip x", big.withFlip(true, false)),
                new Sample("flip y", big.withFlip(false, true)),
                new Sample("scale", bird.withScale(3, 1.5)),
                new Sample("rotate", big.at(4, 4).withRotation(2 * step)),
                new Sample("tint", big.withTint(Color.CYAN)),
                new Sample("fade", big.withTint(Color.WHITE.withAlpha(Math.abs(step * 4 % 510 - 255)))),
                new Sample(
                        "tiles",
                        TileMap.of(0, 0, 3, List.of(Sprite.of("coin", 0, 0)), new int[] {0, -1, 0, -1, 0, -1})
                                .withTileSize(12, 16)));
    }

    private static Group texts(int step) {
        return Group.of(
                label("text", 0, 0),
                Text.of("left", 0, 16, Color.WHITE),
                Text.of("centre", 144, 16, Color.WHITE).withAlign(Align.CENTER),
                Text.of("right", 288, 16, Color.WHITE).withAlign(Align.RIGHT),
                Text.of("The quick brown fox jumps over\nthe lazy dog. 0123456789 !?#%&@", 0, 32, Color.SILVER),
                Text.of("Déjà vu, Ångström, señor, Straße", 0, 64, Color.PINK),
                Text.of("┌─┬─┐ ╔═╦═╗ ░▒▓█\n└─┴─┘ ╚═╩═╝ ▀▄▌▐", 0, 80, Color.LIME),
                Text.of("wide 日本 end", 160, 80, Color.SKY),
                Text.of("half alpha", 160, 96, Color.WHITE.withAlpha(128)),
                Text.of("Scale 2", 0, 112, Color.ORANGE).withScale(2),
                Text.of("x3", 128, 112, Color.VIOLET).withScale(3),
                label("ttf", 192, 128),
                Text.of(Integer.toString(1000 + step / 6 % 9000), 224, 120, Color.RED)
                        .withFont(Art.DIGITS, Art.DIGIT_SIZE));
    }

    private static Group details(int step) {
        List<Drawable> all = new ArrayList<>();
        all.add(label("ramps", 0, 0));
        for (int i = 0; i < 32; i++) {
            all.add(Rect.of(8 * i + 48, 0, 8, 16, Color.BLACK.mix(Color.WHITE, i / 31.0)));
            all.add(Rect.of(8 * i + 48, 16, 8, 16, Color.BLUE.mix(Color.ORANGE, i / 31.0)));
        }
        all.add(label("1 px bullet", 312, 0));
        all.add(Rect.of(408 + step % 208, 8, 1, 1, Color.WHITE));
        all.add(label("1 px stripes", 312, 16));
        for (int x = 416; x < 616; x += 2) {
            all.add(Rect.of(x, 18, 1, 12, Color.WHITE));
        }
        return Group.of(all);
    }

    static Group row(int y, List<Sample> samples) {
        List<Drawable> slots = new ArrayList<>();
        for (Sample sample : samples) {
            Group art = Group.of(sample.drawable()).withOffset(0, 16);
            slots.add(Group.of(label(sample.name(), 0, 0), art).withOffset(slots.size() * SLOT, 0));
        }
        return Group.of(slots).withOffset(8, y);
    }

    static Text label(String name, int x, int y) {
        return Text.of(name, x, y, Color.GRAY);
    }

    record Sample(String name, Drawable drawable) {}
}
