package arcade.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RasteriserTest {
    private static final int WIDTH = RandomArt.WIDTH;
    private static final int HEIGHT = RandomArt.HEIGHT;
    private static final int MAX = Integer.MAX_VALUE;
    private static final int MIN = Integer.MIN_VALUE;
    private static final Rect GROUND = Rect.of(0, 0, WIDTH, HEIGHT, Color.TEAL);

    private RandomArt art = new RandomArt(0, false);

    private int[] draw(Drawable... drawables) {
        return Rasteriser.draw(art.scene(List.of(drawables))).argb();
    }

    private static Color colorOf(Drawable shape) {
        return shape instanceof Rect rect
                ? rect.color()
                : shape instanceof Circle circle
                        ? circle.color()
                        : shape instanceof Line line ? line.color() : ((Polygon) shape).color();
    }

    @Test
    void shapesBlendOnceIntoExactlyThePixelsOfTheirDefinition() {
        for (int round = 0; round < 800; round++) {
            Drawable shape = art.shape();
            int[] pixels = draw(GROUND, shape);
            for (int i = 0; i < pixels.length; i++) {
                int color = Reference.covers(shape, i % WIDTH, i / WIDTH)
                        ? colorOf(shape).argb()
                        : 0;
                double error = Reference.error(pixels[i], color, Argb.WHITE, Color.TEAL.argb(), false);
                if (error > (color == 0 || Argb.isOpaque(color) ? 0.01 : 2)) {
                    throw new AssertionError(shape + " is off by " + error + " at " + i % WIDTH + "," + i / WIDTH);
                }
            }
        }
    }

    @Test
    void spritesAreFlippedThenScaledThenRotatedAndTinted() {
        for (int round = 0; round < 800; round++) {
            art.replacePicture(round % 4);
            Sprite sprite = art.sprite();
            Picture picture = art.assets.picture(sprite.path());
            int[] pixels = draw(GROUND, sprite);
            for (int i = 0; i < pixels.length; i++) {
                int texel = Reference.texel(sprite, picture, i % WIDTH, i / WIDTH);
                double error =
                        Reference.error(pixels[i], texel, sprite.tint().argb(), Color.TEAL.argb(), sprite.isAdditive());
                if (error > 3) {
                    throw new AssertionError(sprite + " is off by " + error + " at " + i % WIDTH + "," + i / WIDTH);
                }
            }
        }
    }

    @Test
    void aBitmapLooksLikeASpriteOfItsPixels() {
        for (int round = 0; round < 200; round++) {
            art.replacePicture(round % 4);
            Bitmap bitmap = art.bitmap();
            int[] argb = new int[bitmap.width() * bitmap.height()];
            bitmap.argb().get(argb);
            art.assets.put(AssetKey.picture("same"), Picture.of(Pixels.of(bitmap.width(), bitmap.height(), argb)));

            assertThat(draw(GROUND, bitmap))
                    .isEqualTo(draw(
                            GROUND, Sprite.of("same", bitmap.x(), bitmap.y()).withScale(bitmap.scale())));
        }
    }

    @Test
    void aBitmapKeepsThePixelsThatItWasMadeWith() {
        int[] argb = {Color.RED.argb()};
        Bitmap bitmap = Bitmap.of(0, 0, Pixels.of(1, 1, argb));
        argb[0] = Color.BLUE.argb();

        assertThat(draw(bitmap)[0]).isEqualTo(Color.RED.argb());
        assertThat(bitmap.argb().isReadOnly()).isTrue();
    }

    @Test
    void aQuarterTurnIsClockwise() {
        art.assets.put(AssetKey.picture("p"), Picture.of(Pixels.of(2, 2, new int[] {-1, -2, -3, -4})));
        Scene scene = new Scene(2, 2, List.of(Sprite.of("p", 0, 0).withRotation(90)), art.assets);
        assertThat(Rasteriser.draw(scene).argb()).containsExactly(-3, -1, -4, -2);
    }

    @Test
    void aTileIsFlippedDiagonallyByAFlipAndAQuarterTurnAboutItsCorner() {
        art.assets.put(AssetKey.picture("p"), Picture.of(Pixels.of(3, 2, new int[] {-1, -2, -3, -4, -5, -6})));
        Sprite tile = Sprite.of("p", 0, 0).withPivot(0, 0).withFlip(false, true).withRotation(90);
        Scene scene = new Scene(2, 3, List.of(TileMap.of(0, 0, 1, List.of(tile), new int[1])), art.assets);
        assertThat(Rasteriser.draw(scene).argb()).containsExactly(-1, -4, -2, -5, -3, -6);
    }

    @Test
    void aCrowdOfSpritesLooksAsIfEachWereSampledInTurn() {
        for (int seed = 0; seed < 12; seed++) {
            art = new RandomArt(seed, false);
            List<Sprite> kinds =
                    List.of(art.sprite(), art.sprite(), art.sprite(), Sprite.of("p1", 0, 0), Sprite.of("p2", 0, 0));
            List<Drawable> crowd = new ArrayList<>();
            Canvas expected = new Canvas(WIDTH, HEIGHT);
            Arrays.fill(expected.pixels, Argb.BLACK);
            for (int i = 0; i < 2500; i++) {
                Sprite sprite = kinds.get(i % kinds.size()).at(art.x(), art.y());
                crowd.add(sprite);
                new Figures(art.assets).variant(sprite).paint(expected, sprite.x(), sprite.y());
            }
            Frames frames = new Frames();
            frames.next(art.scene(crowd.subList(0, 2000)), List.of(), false).pixels();
            assertThat(frames.next(art.scene(crowd), List.of(), false).pixels().argb())
                    .isEqualTo(expected.pixels);
        }
    }

    @Test
    void aBusyScreenThatIsPaintedInStripsSideBySideLooksAsIfPaintedInOnePiece() {
        Area screen = Area.of(0, 0, 1000, 700);
        for (int seed = 0; seed < 5; seed++) {
            art = new RandomArt(seed, false);
            List<Drawable> kinds = art.some(40);
            List<Drawable> busy = new ArrayList<>();
            for (int i = 0; i < 3000; i++) {
                busy.add(Group.of(kinds.get(i % 40)).withOffset(i * 37 % 900, i * 53 % 650));
            }
            DisplayList marks = new DisplayList();
            marks.fill(busy, screen, new Figures(art.assets));
            Canvas expected = new Canvas(screen.width(), screen.height());
            Arrays.fill(expected.pixels, Argb.BLACK);
            for (int i = 0; i < marks.size(); i++) {
                PlacedFigure mark = marks.get(i);
                expected.clip(screen, mark);
                mark.figure.paint(expected, mark.x, mark.y);
            }

            assertThat(marks.overhead()).as("little enough for strips").isLessThan(expected.pixels.length);
            assertThat(Rasteriser.draw(new Scene(screen.width(), screen.height(), busy, art.assets))
                            .argb())
                    .isEqualTo(expected.pixels);
        }
    }

    @Test
    void aTileMapIsItsSpritesRowByRow() {
        for (int round = 0; round < 200; round++) {
            TileMap map = art.tileMap();
            List<Sprite> sprites = new ArrayList<>();
            for (int i = 0; i < map.rows() * map.columns(); i++) {
                int column = i % map.columns();
                int row = i / map.columns();
                if (map.cell(column, row) != TileMap.EMPTY) {
                    Sprite tile = map.tiles().get(map.cell(column, row));
                    sprites.add(tile.at(tile.x() + column * map.tileWidth(), tile.y() + row * map.tileHeight()));
                }
            }
            assertThat(draw(map)).isEqualTo(draw(Group.of(sprites).withOffset(map.x(), map.y())));
        }
    }

    @Test
    void aClipHidesWhatIsOutsideItAndDoesNotMoveWithTheOffset() {
        for (int seed = 0; seed < 300; seed++) {
            art = new RandomArt(seed, seed % 3 == 0);
            Group group = Group.of(art.some(6)).withOffset(7, -5);
            Area clip = Area.of(art.x(), art.y(), art.random.nextInt(99), art.random.nextInt(99));
            int[] expected = draw(group);
            Arrays.setAll(expected, i -> clip.contains(i % WIDTH, i / WIDTH) ? expected[i] : Argb.BLACK);
            assertThat(draw(group.withClip(clip))).as("seed %d", seed).isEqualTo(expected);
        }
    }

    @Test
    void aMissingPictureIsAMagentaChecker() {
        int[] pixels = draw(Sprite.of("missing", 0, 0));
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == 0xFFFF00FF)).hasSize(128);
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel != Argb.BLACK)).hasSize(256);
    }

    @Test
    void offsetsNeverWrapAround() {
        Group far = Group.of(Rect.of(MAX, 0, 9, 9, Color.RED)).withOffset(MAX, 0);
        assertThat(draw(far)).containsOnly(Argb.BLACK);
        assertThat(draw(Group.of(Group.of(far).withOffset(MIN, 0)).withOffset(MIN + 2, 0)))
                .isEqualTo(draw(Rect.of(0, 0, 9, 9, Color.RED)));
    }

    @Test
    void giantShapesShowTheirVisiblePart() {
        assertThat(draw(Line.of(MIN, MIN, MAX, MAX, Color.RED))).isEqualTo(draw(Line.of(0, 0, 200, 200, Color.RED)));
        assertThat(draw(Circle.of(MIN / 2, MIN / 2, MAX, Color.TEAL))).isEqualTo(draw(GROUND));
        assertThat(draw(Polygon.of(Color.TEAL, MIN, MIN, MAX, MIN, 0, MAX))).isEqualTo(draw(GROUND));
        assertThat(draw(Sprite.of("missing", -99, -99).withScale(4096))).containsOnly(0xFFFF00FF);
    }

    /** A recorded checksum, which guards against a JDK or a processor that would give other pixels. */
    @Test
    void pixelsAreTheSameOnEveryMachine() {
        long sum = 0;
        for (int round = 0; round < 100; round++) {
            Sprite turned =
                    Sprite.of("missing", round, 30).withScale(1 + round / 37.0).withRotation(round * 3.61);
            Line line = Line.of(round, 0, 150 - round, 90, Color.RED.withAlpha(round))
                    .withThickness(1 + round % 9);
            sum = 31 * sum
                    + Arrays.hashCode(
                            draw(turned, line, Circle.of(9, 9, round, Color.SKY).withOutline(2)));
        }
        assertThat(sum).isEqualTo(-5685013923805064007L);
    }
}
