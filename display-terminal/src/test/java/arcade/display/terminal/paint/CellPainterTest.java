package arcade.display.terminal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.display.terminal.cells.Cells;
import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.cells.Widths;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellPainterTest {
    private static final Sprite RED = Sprite.of("red", 0, 0);
    private static final Sprite PELLET = Sprite.of("pellet", 0, 0);

    private final Assets assets = new Assets();
    private int columns = 80;
    private int missingRows;
    private CellPainter painter;
    private Depth depth = Depth.TRUE;

    @BeforeEach
    void makePictures() {
        int[] red = new int[256];
        Arrays.fill(red, Color.RED.argb());
        assets.put(AssetKey.picture("red"), Picture.of(Pixels.of(16, 16, red)));
        int[] pellet = new int[256];
        pellet[8 * 16 + 8] = Color.WHITE.argb();
        assets.put(AssetKey.picture("pellet"), Picture.of(Pixels.of(16, 16, pellet)));
    }

    @ParameterizedTest
    @ValueSource(ints = {80, 120, 200})
    void textStaysWholeAndIsPlacedByItsAlignment(int size) {
        columns = size;
        String row = text(paint(
                text("left side", 0, 0),
                text("middle", 320, 0).withAlign(Align.CENTER),
                text("right side", 640, 0).withAlign(Align.RIGHT)));
        assertThat(row.replace("\n", "")).hasSize(size).startsWith("left side").endsWith("right side");
        assertThat(row.replace("\n", "").indexOf("middle")).isEqualTo(size / 2 - 3);
    }

    @Test
    void aTitleIsBoldTextInTheMiddleOfItsBoundsAndItsShadowDoesNotDoubleIt() {
        Text shadow = text("GO", 20, 20).withScale(3).withGlyph(Glyph.NONE);
        Cells cells = paint(shadow, text("GO", 0, 0).withScale(3));
        assertThat(text(cells)).isEqualTo("\n  GO");
        assertThat(cells.style(2, 1)).isEqualTo(Cells.BOLD);
    }

    @ParameterizedTest
    @ValueSource(ints = {80, 120, 200})
    void framesOfCharactersJoinUp(int size) {
        columns = size;
        assertThat(text(paint(text("╔═ Hi ══╗\n║ there ║\n╚═══════╝", 16, 16))).strip())
                .matches("╔═+ Hi ═+╗\n( +║( there)? *║\n| +║ +there +║\n)+ +╚═+╝");
    }

    @ParameterizedTest
    @ValueSource(ints = {120, 200})
    void linesOnAPanelAreEvenlySpacedAndTheirBarAndThePointerFollow(int size) {
        columns = size;
        List<Drawable> scene = new ArrayList<>(List.of(Rect.of(0, 0, 320, 320, Color.NIGHT)));
        for (int i = 0; i < 9; i++) {
            if (i == 1) {
                scene.add(Rect.of(0, 48, 320, 16, Color.WHITE));
            }
            scene.add(text("item " + i, 0, 32 + 16 * i));
        }
        Cells cells = paint(scene.toArray(Drawable[]::new));

        List<String> lines = text(cells).lines().toList();
        int pitch = size / 80;
        int first = lines.indexOf("item 0");
        for (int i = 0; i < 9; i++) {
            assertThat(lines.indexOf("item " + i)).isEqualTo(first + i * pitch);
            assertThat(painter.pixelY(3, first + i * pitch)).isEqualTo(40 + 16 * i);
        }
        assertThat(IntStream.range(0, cells.rows())
                        .filter(row ->
                                cells.foreground(20, row) == Rgb.WHITE || cells.background(20, row) == Rgb.WHITE))
                .containsExactly(first + pitch);
    }

    @Test
    void aThinOutlineAroundAWellStaysOutsideIt() {
        List<String> lines = text(paint(Rect.of(238, 30, 164, 324, Color.WHITE).withOutline(2)))
                .lines()
                .toList();
        assertThat(lines.get(1)).isEqualTo(" ".repeat(29) + "┌" + "─".repeat(20) + "┐");
        assertThat(lines.get(22)).isEqualTo(" ".repeat(29) + "└" + "─".repeat(20) + "┘");
    }

    @Test
    void anAdditiveSpriteBrightensWhatIsBehindItAndHidesNoText() {
        Cells cells = paint(Rect.of(0, 0, 16, 16, Color.rgb(0x204060)), text("a", 0, 0), RED.withAdditiveBlending());
        assertThat(text(cells)).isEqualTo("a");
        assertThat(cells.background(0, 0)).isEqualTo(0xFF78AF);
    }

    @ParameterizedTest
    @ValueSource(doubles = {8, 8.5, 1000})
    void anEnlargedSpriteCoversTheCellsOfARectangleOfItsSize(double scale) {
        int side = (int) (16 * scale);
        Cells rectangle = paint(Rect.of(32, 32, side, side, Color.RED));
        List<Integer> expected = IntStream.range(0, 80)
                .mapToObj(column -> rectangle.background(column, 4))
                .toList();

        Cells sprite = paint(RED.at(32, 32).withScale(scale));

        assertThat(IntStream.range(0, 80).mapToObj(column -> sprite.background(column, 4)))
                .containsExactlyElementsOf(expected)
                .contains(0, Color.RED.argb() & 0xFFFFFF);
    }

    @Test
    void theSmallFontFillsTheCellsOfAHalfSizeScreenExactly() {
        Text frame = text("┌──┐\n│hi│\n└──┘", 4, 8).withSmallFont();
        Cells cells = new CellPainter(Layout.fit(320, 192, 80, 24, false), 80, 24, depth)
                .paint(new Frames().next(new Scene(320, 192, List.of(frame), assets), List.of(), false));
        assertThat(text(cells)).isEqualTo("\n ┌──┐\n │hi│\n └──┘");
    }

    @ParameterizedTest
    @ValueSource(ints = {80, 120, 200})
    void aBitmapFillsItsBlocksAndTextStaysTextOverIt(int size) {
        columns = size;
        Pixels halves = Pixels.of(
                5,
                3,
                IntStream.range(0, 15)
                        .map(i -> i % 5 < 2 ? 0xFF102030 : 0xFF405060)
                        .toArray());
        Cells cells = paint(Bitmap.of(0, 0, halves).withScale(128), text("hi", 0, 0));

        assertThat(text(cells).strip()).isEqualTo("hi");
        assertThat(cells.background(2 * size / 5 - 1, cells.rows() - 1)).isEqualTo(0x102030);
        assertThat(cells.background(2 * size / 5, cells.rows() - 1)).isEqualTo(0x405060);
    }

    @Test
    void linesOfTheSmallFontKeepARowEachWhereTheyAreLowerThanOne() {
        assertThat(text(paint(text("one\ntwo\nthree", 0, 0).withSmallFont()))).isEqualTo("one\ntwo\nthree");
    }

    @Test
    void aStatusBarKeepsItsWholeHeight() {
        columns = 200;
        Cells cells = paint(RED.at(320, 0), Rect.of(0, 0, 640, 16, Color.BLACK), text("SCORE", 0, 0));
        assertThat(IntStream.range(0, 3).map(row -> cells.foreground(102, row) | cells.background(102, row)))
                .containsOnly(0);
    }

    @Test
    void linesBesidePicturesStayWithThem() {
        columns = 120;
        Cells cells = paint(
                Rect.of(0, 0, 320, 320, Color.NIGHT),
                RED.at(100, 32),
                text("a", 0, 32),
                text("b", 0, 48),
                text("c", 0, 64));
        assertThat(text(cells).replaceAll("[ ▀]", "")).isEqualTo("\n\n\na\n\nb\nc");
    }

    @ParameterizedTest
    @ValueSource(ints = {80, 120, 200})
    void aFrameMeetsItsCaption(int size) {
        columns = size;
        Text caption = text(" GAMES ", 84, 0).withAlign(Align.CENTER);
        assertThat(text(paint(text("─".repeat(20), 0, 0), Rect.of(56, 0, 56, 16, Color.NIGHT), caption))
                        .strip())
                .matches("─+ GAMES ─+");
    }

    @ParameterizedTest
    @ValueSource(ints = {120, 200})
    void aTitleIsSetInBlocksWhereItHasRoom(int size) {
        columns = size;
        Text title = text("PAUSED", 320, 32).withScale(2).withAlign(Align.CENTER);
        assertThat(text(paint(title))).contains("▀").doesNotContain("PAUSED");
        assertThat(text(paint(text("Paused", 320, 32).withScale(2)))).contains("Paused");
    }

    @Test
    void aTitleThatWouldRunIntoItsNeighbourStaysText() {
        columns = 120;
        Text title = text("PAUSED", 320, 32).withScale(2).withAlign(Align.CENTER);
        assertThat(text(paint(text("x", 264, 40), title))).contains("PAUSED");
    }

    @Test
    void withARowTooFewTheScoreLiesOverTheTopWallAndFiguresOverBoth() {
        missingRows = 1;
        TileMap wall = TileMap.of(0, 16, 6, List.of(RED.withGlyph(Glyph.of("##", Color.RED))), new int[6]);
        Sprite hero = RED.at(16, 16).withGlyph(Glyph.of("<>", Color.GREEN));
        Cells cells = paint(wall, hero, text("SCORE", 0, 0), text("last", 0, 368));

        assertThat(text(cells)).isEqualTo("SC<>E ######" + "\n".repeat(22) + "last");
        assertThat(painter.pixelY(0, 22)).isEqualTo(376);
    }

    @Test
    void withARowTooFewNoWordsAreLost() {
        missingRows = 1;
        assertThat(text(paint(text("one\ntwo\n\n日本\nfive", 0, 0)))).isEqualTo("one\ntwo\n日本\nfive");
    }

    @Test
    void darkBluesAndPurplesKeepTheirHueAndStayApartIn256Colours() {
        List<Integer> looks = Stream.of(Color.NIGHT, Color.NAVY, Color.SLATE, Color.PURPLE, Color.INDIGO)
                .map(colour ->
                        Palettes.rgbOf(Depth.INDEXED, Palettes.nearest(Depth.INDEXED, colour.argb() & Rgb.WHITE)))
                .toList();
        assertThat(looks).doesNotHaveDuplicates().allMatch(rgb -> Rgb.blue(rgb) > Rgb.green(rgb));
    }

    @Test
    void aLineInTwoColoursStaysInOnePiece() {
        columns = 200;
        assertThat(text(paint(text("Name: ", 0, 0), Text.of("Ada", 48, 0, Color.RED))))
                .contains("Name: Ada");
    }

    @Test
    void aThinOutlineIsDrawnWithLinesAndSparesText() {
        assertThat(text(paint(
                        text("Hi", 8, 0), Rect.of(0, 0, 40, 48, Color.WHITE).withOutline(2))))
                .isEqualTo("┌Hi─┐\n│   │\n└───┘");
    }

    @Test
    void anOpaquePanelHidesTextAndATranslucentOneDimsIt() {
        Cells cells = paint(
                text("abcd", 0, 0),
                Rect.of(0, 0, 16, 16, Color.NAVY),
                Rect.of(16, 0, 8, 16, Color.BLACK.withAlpha(128)));
        assertThat(text(cells)).isEqualTo("  cd");
        assertThat(cells.background(0, 0)).isEqualTo(Color.NAVY.argb() & Rgb.WHITE);
        assertThat(Rgb.luma(cells.foreground(2, 0))).isBetween(120, 135);
        assertThat(cells.foreground(3, 0)).isEqualTo(Rgb.WHITE);
    }

    @Test
    void glyphsShowOnlyOnASmallTerminal() {
        Drawable[] scene = {
            RED.withGlyph(Glyph.of("<>", Color.GREEN)), RED.at(32, 0).withGlyph(Glyph.NONE)
        };
        assertThat(text(paint(scene))).isEqualTo("<>");
        assertThat(paint(scene).background(4, 0)).isZero();
        columns = 120;
        assertThat(paint(scene).background(0, 0)).isEqualTo(Color.RED.argb() & Rgb.WHITE);
        assertThat(paint(scene).background(6, 0)).isEqualTo(Color.RED.argb() & Rgb.WHITE);
    }

    @Test
    void aCameraMovesAndClipsATileMap() {
        List<Sprite> tiles =
                List.of(RED.withGlyph(Glyph.of("ab", Color.RED)), RED.withGlyph(Glyph.of("cd", Color.RED)));
        TileMap map = TileMap.of(0, 0, 3, tiles, new int[] {0, 0, 0, 0, 1, 0, 1, TileMap.EMPTY, 1, 0, 0, 0});
        assertThat(text(paint(Group.of(map).withOffset(0, -16).withClip(Area.of(8, 0, 32, 32)))))
                .isEqualTo(" bcda\n d  c");
    }

    @ParameterizedTest
    @ValueSource(ints = {80, 120, 200})
    void theSmallestThingsShowWhereverTheyAre(int size) {
        columns = size;
        List<Drawable> things = List.of(
                Rect.of(0, 0, 1, 1, Color.WHITE),
                Rect.of(0, 0, 1, 7, Color.WHITE),
                Rect.of(0, 0, 5, 5, Color.WHITE),
                Circle.of(0, 0, 2, Color.WHITE),
                Line.of(0, 0, 0, 0, Color.WHITE),
                Polygon.of(Color.WHITE, 0, 0, 2, 0, 1, 2),
                PELLET);
        for (int at = 0; at < 16; at += 3) {
            for (Drawable thing : things) {
                Cells cells = paint(Group.of(thing).withOffset(at, 15 - at));
                assertThat(IntStream.range(0, 64)
                                .map(i -> cells.foreground(i % 8, i / 8) | cells.background(i % 8, i / 8)))
                        .as("%s at %d", thing, at)
                        .contains(Rgb.WHITE);
            }
        }
    }

    @Test
    void aThinLineIsUnbrokenBraille() {
        assertThat(text(paint(Line.of(0, 0, 31, 31, Color.WHITE)))).isEqualTo("⠑⢄\n  ⠑⢄");
    }

    @ParameterizedTest
    @EnumSource(names = {"TRUE", "INDEXED", "BASIC"})
    void textStandsOutFromAnyBackground(Depth colours) {
        depth = colours;
        Random random = new Random(3);
        Drawable[] scene = new Drawable[2 * 80 * 24];
        for (int i = 0; i < 80 * 24; i++) {
            Color ground = Color.rgb(random.nextInt());
            scene[2 * i] = Rect.of(i % 80 * 8, i / 80 * 16, 8, 16, ground);
            scene[2 * i + 1] =
                    Text.of("x", i % 80 * 8, i / 80 * 16, ground.mix(Color.rgb(random.nextInt()), i % 5 / 4.0));
        }
        Cells cells = paint(scene);
        for (int i = 0; i < 80 * 24; i++) {
            int ink = Palettes.rgbOf(depth, cells.foreground(i % 80, i / 80));
            int ground = Palettes.rgbOf(depth, cells.background(i % 80, i / 80));
            assertThat(Rgb.contrast(ink, ground))
                    .as("%06X on %06X", ink, ground)
                    .isGreaterThanOrEqualTo(CellCanvas.TEXT_CONTRAST - 2);
        }
    }

    @Test
    void withoutColourBrightThingsAreSolidAndTextOnThemIsReversed() {
        depth = Depth.NONE;
        Cells cells = paint(
                Rect.of(0, 0, 640, 384, Color.NIGHT),
                Rect.of(0, 0, 32, 16, Color.YELLOW),
                Text.of("OK", 8, 0, Color.BLACK));
        assertThat(text(cells)).isEqualTo(" OK");
        assertThat(IntStream.range(0, 80).filter(column -> cells.style(column, 0) == Cells.REVERSE))
                .containsExactly(0, 1, 2, 3);
    }

    @Test
    void controlSequencesInTextAndGlyphsNeverReachACell() {
        String hostile = "a\033[2J\u009B\007\r\u202E\uD800e\u0301";
        assertThat(text(paint(text(hostile, 0, 0), RED.at(16, 16).withGlyph(Glyph.of(hostile, Color.RED)))))
                .matches("a\\[2Jé\n *a\\[2Jé");
    }

    @Test
    void halfOfAWideCharacterIsNeverLeftBehind() {
        assertThat(text(paint(text("日本語", 0, 0), text("x", 8, 0), Rect.of(32, 0, 8, 16, Color.RED))))
                .isEqualTo(" x本");
    }

    @ParameterizedTest
    @ValueSource(ints = {80, 120})
    void anyDrawablesAnywhereGiveAWellFormedGrid(int size) {
        columns = size;
        Random random = new Random(size);
        int[] numbers = {Integer.MIN_VALUE, -100_000, -9, 0, 1, 7, 12, 100, 383, 632, 639, 100_000, Integer.MAX_VALUE};
        for (int round = 0; round < 150; round++) {
            int[] n = random.ints(8, 0, numbers.length).map(i -> numbers[i]).toArray();
            Color colour = Color.argb(random.nextInt());
            int thick = random.nextInt(6);
            Group things = Group.of(
                    Text.of("日本─┼█語\nx", n[0], n[1], colour).withScale(1 + thick),
                    Rect.of(n[1], n[2], n[3], n[4], colour).withOutline(thick),
                    Circle.of(n[2], n[3], n[4], colour).withOutline(thick),
                    Line.of(n[0], n[2], n[4], n[6], colour).withThickness(1 + thick),
                    Polygon.of(colour, n).withOutline(thick),
                    RED.at(n[5], n[6]).withGlyph(Glyph.of("語語", colour)),
                    TileMap.of(n[6], n[7], 2, List.of(RED.at(n[0], 0), PELLET), new int[] {0, 1, 1, 0}));
            Cells cells = paint(things, things.withOffset(n[3], n[5]).withClip(Area.of(n[7], n[6], n[5], n[4])));
            for (int row = 0; row < cells.rows(); row++) {
                for (int column = 0; column < columns; column++) {
                    int width = Widths.of(cells.character(column, row));
                    assertThat(width == 1 || (width == 2 && cells.character(++column, row) == Cells.WIDE_TAIL))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void anAbsurdNumberOfCharactersEndsTheFrameEarly() {
        Sprite tile = RED.withGlyph(Glyph.of("x".repeat(4096), Color.RED));
        TileMap map = TileMap.of(0, 0, 640, List.of(tile), new int[640 * 300]).withTileSize(1, 1);
        assertThat(text(paint(map, text("last", 0, 368)))).startsWith("xxx").doesNotContain("last");
    }

    @Test
    void anotherScreenSizeIsCentredWithItsAspectKept() {
        Layout layout = Layout.fit(224, 288, 200, 60, false);
        assertThat(layout).isEqualTo(new Layout(58, 3, 84, 54, 0.375, false));
        assertThat(layout.pixelX(58)).isEqualTo(1);
        assertThat(layout.pixelY(56)).isEqualTo(285);
    }

    private static Text text(String text, int x, int y) {
        return Text.of(text, x, y, Color.WHITE);
    }

    private static String text(Cells cells) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < cells.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < cells.columns(); column++) {
                if (cells.character(column, row) != Cells.WIDE_TAIL) {
                    line.appendCodePoint(cells.character(column, row));
                }
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString().stripTrailing();
    }

    private Cells paint(Drawable... drawables) {
        int rows = columns * 3 / 10 - missingRows;
        painter = new CellPainter(Layout.fit(640, 384, columns, rows, columns == 80), columns, rows, depth);
        return painter.paint(new Frames().next(new Scene(640, 384, List.of(drawables), assets), List.of(), false));
    }
}
