package arcade.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Frame;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FramesTest {
    private static final Sprite HERO = Sprite.of("missing", 0, 0);

    private final Frames frames = new Frames();
    private final Assets assets = new Assets();

    private Frame next(List<? extends Drawable> drawables) {
        return frames.next(new Scene(640, 384, List.copyOf(drawables), assets), List.of(), false);
    }

    private Frame next(Drawable... drawables) {
        return next(List.of(drawables));
    }

    private void putPicture(String path, int color) {
        assets.put(AssetKey.picture(path), Picture.of(Pixels.of(2, 1, new int[] {color, 0})));
    }

    @Test
    void copyingOnlyTheDamageGivesThePixelsOfAFullRepaint() {
        int partial = 0;
        for (int seed = 0; seed < 90; seed++) {
            RandomArt art = new RandomArt(seed, seed % 3 == 0);
            Frames sequence = new Frames();
            List<Drawable> drawables = art.some(12);
            int[] shown = new int[RandomArt.WIDTH * RandomArt.HEIGHT];
            for (int step = 0; step < 50; step++) {
                switch (art.random.nextInt(12)) {
                    case 0 -> art.replacePicture(art.random.nextInt(4));
                    case 1 -> art.replaceLetter();
                    case 2 -> drawables = List.copyOf(drawables);
                    default -> drawables = art.edit(drawables);
                }
                Scene scene = art.scene(drawables);
                Frame frame = sequence.next(scene, List.of(), false);
                List<Area> damage = frame.damage();
                if (art.random.nextInt(4) > 0) {
                    copy(frame.pixels(), damage, shown);
                    assertThat(Arrays.mismatch(shown, Rasteriser.draw(scene).argb()))
                            .as("seed %d, step %d", seed, step)
                            .isEqualTo(-1);
                    assertThat(frame.pixels().argb()).isEqualTo(shown);
                    partial += damage.isEmpty() || damage.get(0).width() == scene.width() ? 0 : 1;
                }
            }
        }
        assertThat(partial).isGreaterThan(1000);
    }

    private static void copy(Pixels pixels, List<Area> areas, int[] target) {
        for (Area area : areas) {
            for (int y = area.y(); y < area.y() + area.height(); y++) {
                int start = y * pixels.width() + area.x();
                System.arraycopy(pixels.argb(), start, target, start, area.width());
            }
        }
    }

    @Test
    void aDrawableAloneIsWithinItsBoundsAndLooksAsOnTheScreen() {
        for (int seed = 0; seed < 900; seed++) {
            RandomArt art = new RandomArt(seed, seed % 10 == 0);
            Drawable drawable = art.any();
            Frame frame = frames.next(art.scene(List.of(drawable)), List.of(), false);
            Area bounds = frame.bounds(drawable);
            Pixels alone = frame.pixels(drawable);
            assertThat(List.of(alone.width(), alone.height())).containsExactly(bounds.width(), bounds.height());
            int[] screen = frame.pixels().argb();
            double worst = 0;
            for (int i = 0; i < screen.length; i++) {
                int x = i % frame.width();
                int y = i / frame.width();
                int pixel = bounds.contains(x, y) ? alone.argb(x - bounds.x(), y - bounds.y()) : 0;
                worst = Math.max(worst, Reference.error(screen[i], pixel, Argb.WHITE, Argb.BLACK, false));
            }
            assertThat(worst).as("seed %d", seed).isLessThan(1);
        }
    }

    @Test
    void aDisplayGetsTheShownGamesPicturesByPath() {
        RandomArt art = new RandomArt(1, false);
        Frame frame = frames.next(art.scene(List.of()), List.of(), false);
        List<Resource> resources = frame.resources();
        assertThat(resources).extracting(Resource::path).containsExactly("p0", "p1", "p2", "p3");
        assertThat(resources.get(0).frameWidth())
                .isEqualTo(art.assets.picture("p0").frameWidth());
        assertThat(frame.picture("/p0")).containsSame(art.assets.picture("p0").pixels());
        assertThat(frames.next(art.scene(art.some(1)), List.of(), false).resources())
                .isSameAs(resources);

        Frame other = frames.next(new Scene(16, 16, List.of(), new Assets()), List.of(), false);
        assertThat(other.resources()).isEmpty();
        assertThat(other.picture("p0")).isEmpty();
    }

    @Test
    void theFirstPictureAndAResizedOneAreWhollyDamaged() {
        next(HERO);
        Frame first = next(HERO);
        Pixels buffer = first.pixels();
        assertThat(first.damage()).containsExactly(Area.of(0, 0, 640, 384));
        assertThat(next(HERO.at(1, 1)).pixels()).isSameAs(buffer);
        Frame resized = frames.next(new Scene(320, 240, List.of(HERO.at(1, 1)), assets), List.of(), false);
        assertThat(resized.changed()).isTrue();
        assertThat(resized.damage()).containsExactly(Area.of(0, 0, 320, 240));
        assertThat(resized.pixels().width()).isEqualTo(320);
    }

    @Test
    void anEqualSceneIsUnchangedButStillCarriesItsSounds() {
        next(HERO.at(3, 3)).pixels();
        Frame same = frames.next(new Scene(640, 384, List.of(HERO.at(3, 3)), assets), List.of(Sound.play("s")), true);
        assertThat(same.changed()).isFalse();
        assertThat(same.damage()).isEmpty();
        assertThat(same.sounds()).containsExactly(Sound.play("s"));
        assertThat(same.isTextEntry()).isTrue();
        assertThat(next(HERO.at(3, 3).withGlyph(Glyph.NONE)).changed()).isTrue();
    }

    @Test
    void insertingOrRemovingMidListDamagesOnlyThatPlace() {
        List<Drawable> row = new ArrayList<>();
        for (int i = 0; i < 900; i++) {
            row.add(HERO.at(i % 40 * 16, i / 40 * 16));
        }
        next(Group.of(row).withOffset(0, 5)).pixels();
        row.subList(40, 70).clear();
        row.add(500, Rect.of(100, 200, 3, 3, Color.RED));
        assertThat(next(Group.of(row).withOffset(0, 5)).damage())
                .containsExactlyInAnyOrder(Area.of(0, 21, 480, 16), Area.of(100, 205, 3, 3));
    }

    @Test
    void aCrowdThatComesToRestIsSoonRepaintedOnlyWhereItChanges() {
        List<Drawable> crowd = new ArrayList<>();
        for (int step = 0; step < 3; step++) {
            crowd.clear();
            for (int i = 0; i < 960; i++) {
                crowd.add(HERO.at(i % 40 * 16 + step, i / 40 * 16));
            }
            next(crowd).pixels();
        }
        List<Area> damage = List.of();
        for (int step = 0; step < 10; step++) {
            crowd.set(0, HERO.at(0, step));
            Frame frame = next(crowd);
            damage = frame.damage();
            assertThat(frame.pixels().argb())
                    .isEqualTo(
                            Rasteriser.draw(new Scene(640, 384, crowd, assets)).argb());
        }
        assertThat(damage).containsExactly(Area.of(0, 8, 16, 17));
    }

    @Test
    void aChangedCellDamagesOnlyItself() {
        int[] cells = new int[40 * 24];
        next(TileMap.of(0, 0, 40, List.of(HERO), cells)).pixels();
        cells[42] = TileMap.EMPTY;
        assertThat(next(TileMap.of(0, 0, 40, List.of(HERO), cells)).damage()).containsExactly(Area.of(32, 16, 16, 16));
    }

    @Test
    void aReplacedPictureDamagesOnlyWhereItIsShown() {
        putPicture("preview", Color.RED.argb());
        next(HERO, Sprite.of("preview", 100, 50)).pixels();
        putPicture("preview", Color.SKY.argb());
        Frame frame = next(HERO, Sprite.of("preview", 100, 50));
        assertThat(frame.changed()).isTrue();
        assertThat(frame.damage()).containsExactly(Area.of(100, 50, 2, 1));
        assertThat(frame.pixels().argb(100, 50)).isEqualTo(Color.SKY.argb());
    }

    @Test
    void aSpriteKeepsItsPixelsInstanceWhileItLooksTheSame() {
        Sprite sprite = Sprite.of("p", 0, 0);
        putPicture("p", Color.RED.argb());
        Pixels first = next().pixels(sprite);
        assertThat(first.argb()).containsExactly(Color.RED.argb(), 0);
        putPicture("other", 0);
        assertThat(next().pixels(sprite.at(-900, 7).withFrame(5))).isSameAs(first);
        assertThat(next().pixels(sprite.withFlip(true, false)).argb()).containsExactly(0, Color.RED.argb());
        putPicture("p", Color.SKY.argb());
        assertThat(next().pixels(sprite).argb()).containsExactly(Color.SKY.argb(), 0);
    }

    @Test
    void spritesNoLongerAskedForMakeWayAndThoseInUseStay() {
        Pixels used = next().pixels(HERO);
        Pixels unused = next().pixels(HERO.withScale(2));
        for (int tint = 0; tint < 40_000; tint++) {
            Frame frame = next();
            frame.pixels(HERO.withScale(0.1).withTint(Color.rgb(tint)));
            assertThat(frame.pixels(HERO)).isSameAs(used);
        }
        assertThat(next().pixels(HERO.withScale(2))).isNotSameAs(unused);
    }

    @Test
    void boundsAreUnclippedUnlessTheDrawableIsGiant() {
        Frame frame = next();
        assertThat(frame.bounds(Group.of(HERO).withOffset(-50, 900))).isEqualTo(Area.of(-50, 900, 16, 16));
        assertThat(frame.bounds(Line.of(9, 5, 0, 5, Color.RED).withThickness(3)))
                .isEqualTo(Area.of(0, 4, 10, 3));
        assertThat(frame.bounds(Rect.of(-9, 5, 5000, 2, Color.RED))).isEqualTo(Area.of(0, 5, 640, 2));
    }
}
