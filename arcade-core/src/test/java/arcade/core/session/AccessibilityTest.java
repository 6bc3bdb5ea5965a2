package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Align;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Group;
import arcade.api.Key;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.settings.Setting;
import arcade.core.settings.SettingsFile;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessibilityTest extends InProcessTest {
    private static int step(Player player) {
        return Integer.parseInt(player.await("STEP (\\d+)").group(1));
    }

    @Test
    void aSlowedRunKeepsItsSpeedWhenContinuedAndIsRankedApart() throws IOException {
        install(PluginJar.counter());
        user.writeSettings("[accessibility]\nspeed = 50\n");
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).await("POINTS 1");
            player.host.settings().update(now -> now.with(Setting.SPEED, "100"));
            player.tap(Key.ESCAPE).choose("Menu").act("CONTINUE").await("(?s)POINTS 1.*PAUSED");
            int before = step(player.tap(Key.UP));
            assertThat(step(player.pass(200)) - before).isBetween(1, 102);
            player.tap(Key.X).await("RANK 1 of runs at 50%");
            player.tap(Key.F5).await("POINTS 0");
            player.tap(Key.X).await("RANK 1");
            assertThat(user.awaitVerified("counter", 2))
                    .extracting(run -> run.table().speed())
                    .containsExactly(100, 50);
        }
    }

    @Test
    void aButtonThatTogglesIsHeldFromOnePressToTheNextOrToAPause() throws IOException {
        install(PluginJar.counter("isHeld(Button.LEFT)", "isHeld(Button.A)"));
        user.writeSettings("[buttons]\na = \"Toggle\"\n");
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).pass(30).await("(?s)POINTS 1 .*LEFT true.*A held");
            player.tap(Key.SPACE).await("(?s)POINTS 1 .*LEFT false");
            player.tap(Key.SPACE, Key.ESCAPE, Key.ESCAPE).await("(?s)POINTS 2 .*LEFT false");
            player.tap(Key.SPACE).await("(?s)POINTS 3 .*LEFT true");
        }
    }

    @Test
    void aMistakeIsNamedAndTheOtherLinesApply() throws IOException {
        try (SettingsFile file =
                SettingsFile.open(user.writeSettings("[Accessibility]\ncolour_filter = \"red\"\nflashes = false\n"))) {
            assertThat(file.problem().orElseThrow()).contains("line 2", "off, protan, deutan, tritan");
            assertThat(file.current().isOn(Setting.FLASHES)).isFalse();
        }
    }

    @Test
    void aFilterFromTheSettingsIsInTheFirstFrame() throws IOException {
        install(PluginJar.counter());
        user.writeSettings("[accessibility]\nhigh_contrast = true\n");
        try (Player player = user.player()) {
            int ground = ((Rect) player.scene().drawables().get(0)).color().argb();
            assertThat(ground & 255).isLessThan((Color.NIGHT.argb() & 255) / 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"protan, false", "deutan, true", "tritan, false", "off, true"})
    void everyKindOfDrawableIsFilteredAsItsPixelsWouldBe(String deficiency, boolean contrast) {
        ColorFilter filter = new ColorFilter(deficiency, contrast);
        Recolorer recolorer = new Recolorer(filter);
        Assets assets = new Assets();
        for (Color color : List.of(Color.MAROON, Color.FOREST)) {
            Pixels dots = Pixels.of(2, 1, new int[] {color.argb(), Color.TEAL.argb()});
            assets.put(AssetKey.picture("dots"), new Picture(dots, 1, 1));
            Scene scene = new Scene(
                    200,
                    100,
                    List.of(
                            Rect.of(0, 0, 9, 9, Color.RED).withOutline(2),
                            Circle.of(10, 0, 9, Color.GREEN).withOutline(1),
                            Line.of(20, 0, 29, 9, Color.BLUE).withThickness(3),
                            Polygon.of(Color.GOLD, 30, 0, 39, 2, 33, 9).withOutline(1),
                            Group.of(Text.of("Hi", 90, 0, Color.GRAY)
                                            .withAlign(Align.RIGHT)
                                            .withScale(2))
                                    .withOffset(5, 5),
                            Text.of("lo", 100, 0, Color.BROWN).withSmallFont(),
                            Sprite.of("dots", 0, 50).withScale(4),
                            TileMap.of(
                                            10,
                                            50,
                                            2,
                                            List.of(Sprite.of("dots", 0, 0).withFrame(1)),
                                            new int[] {0, -1, 0, 0})
                                    .withTileSize(3, 4),
                            Bitmap.of(50, 50, dots).withScale(3)),
                    assets);
            int[] plain = Rasteriser.draw(scene).argb();
            assertThat(Rasteriser.draw(recolorer.apply(scene)).argb())
                    .isEqualTo(Arrays.stream(plain).map(filter::apply).toArray())
                    .isNotEqualTo(plain);
        }
    }

    /** The first two pairs differ mostly in red against green, and the last in blue against green. */
    @ParameterizedTest
    @CsvSource({"protan, C83C32, 507832, 0", "deutan, C83C32, 507832, 0", "tritan, 3C78DC, 3C9678, 16"})
    void coloursThatAreConfusedComeToDifferInAChannelThatIsSeen(
            String deficiency, String one, String other, int shift) {
        ColorFilter filter = new ColorFilter(deficiency, false);
        int first = filter.apply(Integer.parseInt(one, 16)) >> shift & 255;
        int second = filter.apply(Integer.parseInt(other, 16)) >> shift & 255;
        assertThat(Math.abs(first - second)).isGreaterThan(40);
        assertThat(List.of(filter.apply(-1), filter.apply(0xFF000000))).containsExactly(-1, 0xFF000000);
    }
}
