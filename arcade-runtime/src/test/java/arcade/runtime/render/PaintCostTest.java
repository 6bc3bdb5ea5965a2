package arcade.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.assets.Assets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaintCostTest {
    private static final Sprite TILE = Sprite.of("missing", 0, 0);

    private static long cost(int copies, Drawable drawable) {
        Drawable[] drawables = new Drawable[copies];
        Arrays.fill(drawables, drawable);
        return PaintCost.of(new Scene(640, 384, List.of(drawables), new Assets()));
    }

    @Test
    void itIsNeverLessThanThePixelsPainted() {
        for (int seed = 0; seed < 1500; seed++) {
            RandomArt art = new RandomArt(seed, seed % 3 == 0);
            Scene scene = art.scene(art.some(1));
            long painted = Arrays.stream(Rasteriser.draw(scene).argb())
                    .filter(pixel -> pixel != Argb.BLACK)
                    .count();
            assertThat(PaintCost.of(scene)).as("seed %d", seed).isGreaterThanOrEqualTo(painted);
        }
    }

    @Test
    void onlyWhatShowsCounts() {
        Rect giant = Rect.of(-9, -9, Integer.MAX_VALUE, Integer.MAX_VALUE, Color.RED);
        assertThat(cost(1, giant)).isBetween(640 * 384L, 641 * 384L);
        assertThat(cost(1, Group.of(giant).withClip(Area.of(0, 0, 10, 10)))).isLessThan(200);
        assertThat(cost(1, TileMap.of(-999, -999, 1024, List.of(TILE), new int[1 << 20])))
                .isLessThan(2 * 640 * 384);
    }

    @Test
    void busyButSensibleScenesAreAllowed() {
        assertThat(cost(100_000, TILE.withRotation(30))).isLessThan(PaintCost.LIMIT);
        assertThat(cost(10_000, Line.of(0, 0, 640, 384, Color.RED))).isLessThan(PaintCost.LIMIT);
    }

    @Test
    void workThatPaintsFewPixelsCountsToo() {
        int[] zigzag = new int[20_000];
        Arrays.setAll(zigzag, i -> i % 4 == 1 ? 384 : 0);
        assertThat(cost(50, Polygon.of(Color.RED, zigzag))).isGreaterThan(PaintCost.LIMIT);
        assertThat(cost(1000, Text.of("x".repeat(65_536), 0, -99, Color.RED))).isGreaterThan(PaintCost.LIMIT);
        TileMap piled = TileMap.of(0, 0, 1024, List.of(TILE.withScale(8)), new int[1 << 20])
                .withTileSize(1, 1);
        assertThat(cost(1, piled)).isGreaterThan(PaintCost.LIMIT);
    }
}
