package arcade.core.author.check;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.api.Tone;
import arcade.api.Wave;
import arcade.runtime.assets.AssetLoader;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;

/** The frames that a display must be able to take. */
final class Samples {
    private static final String TILE = "tile";
    private static final String BEEP = "beep";

    record Sample(String name, Scene scene, List<Sound> sounds) {}

    private final Assets assets = new Assets();
    private final List<Sample> samples = new ArrayList<>();

    private Samples() {}

    static List<Sample> all() {
        return new Samples().make();
    }

    private List<Sample> make() {
        new AssetLoader(Samples.class.getClassLoader(), assets, problem -> {})
                .preload(List.of(
                        Resource.picture(TILE, "yyoo\nyyoo\nooyy\nooyy", "R...\n.R..\n..R.\n...R"),
                        Resource.tones(BEEP, Tone.of(Wave.SINE, 440, 50))));
        Rect box = Rect.of(32, 32, 96, 64, Color.BLUE);
        Circle disc = Circle.of(64, 64, 80, Color.GREEN);
        Line line = Line.of(0, 0, 300, 200, Color.WHITE);
        Polygon triangle = Polygon.of(Color.RED, 200, 40, 280, 160, 120, 160);
        Text text = Text.of("Arcade é♥漢", 320, 160, Color.YELLOW);
        Sprite sprite = Sprite.of(TILE, 100, 100);
        add("an empty frame");
        add("a Rect", box, box.withOutline(2), Rect.of(0, 0, 64, 64, Color.RED.withAlpha(128)));
        add("a Circle", disc, disc.withOutline(3));
        add("a Line", line, line.withThickness(5));
        add("a Polygon", triangle, triangle.withOutline(1));
        add(
                "a Text",
                text,
                text.withAlign(Align.CENTER).withScale(3),
                Text.of("", 0, 0, Color.WHITE),
                text.withSmallFont());
        add(
                "a Sprite",
                sprite,
                sprite.withFrame(1)
                        .withFlip(true, true)
                        .withScale(8)
                        .withRotation(30)
                        .withTint(Color.CYAN));
        add(
                "a Sprite with a source, a pivot and additive blending",
                box,
                sprite.withSource(Area.of(1, 1, 2, 5))
                        .withPivot(1, 5)
                        .withScale(8)
                        .withAdditiveBlending());
        add(
                "a Bitmap",
                Bitmap.of(8, 8, Pixels.of(2, 1, new int[] {0xFFFF0000, 0x8000FF00}))
                        .withScale(32));
        add("a flash and a shake", Group.of(disc).withShake(3, -2), box.asFlash());
        add("a Sprite whose picture is missing", Sprite.of("missing.png", 16, 16));
        add("a TileMap", TileMap.of(16, 16, 2, List.of(sprite), new int[] {0, TileMap.EMPTY, 0, 0}));
        add("a Group", Group.of(box, Group.of(disc)).withOffset(40, -8).withClip(Area.of(48, 16, 200, 100)));
        add("glyphs", sprite.withGlyph(Glyph.of("<>", Color.CYAN)), box.withGlyph(Glyph.NONE));
        add("drawables off the screen", Rect.of(-50, -50, 2000, 100, Color.GRAY), Circle.of(9000, 9000, 10, Color.RED));
        add("the smallest screen", 16, 16, List.of(box), List.of());
        add("the largest screen", 1920, 1200, List.of(box, text), List.of());
        List<Sound> sounds = List.of(Sound.play(BEEP), Sound.loop(BEEP), Sound.stop(BEEP), Sound.stopAll());
        add("sounds", Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, List.of(text), sounds);
        add("an unchanged frame", text);
        return samples;
    }

    private void add(String name, Drawable... drawables) {
        add(name, Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, List.of(drawables), List.of());
    }

    private void add(String name, int width, int height, List<Drawable> drawables, List<Sound> sounds) {
        samples.add(new Sample(name, new Scene(width, height, drawables, assets), sounds));
    }
}
