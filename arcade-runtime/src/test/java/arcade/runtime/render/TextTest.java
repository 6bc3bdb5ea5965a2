package arcade.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Frame;
import arcade.api.Pixels;
import arcade.api.Text;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Letter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TextTest {
    private final Assets assets = new Assets();
    private final Frames frames = new Frames();

    private Frame frame() {
        return frames.next(new Scene(640, 384, List.of(), assets), List.of(), false);
    }

    private static Text text(String characters) {
        return Text.of(characters, 0, 0, Color.WHITE);
    }

    private int[] pixels(String characters) {
        return frame().pixels(text(characters)).argb();
    }

    @Test
    void everyAsciiCharacterHasItsOwnDrawing() {
        Set<String> drawings = new HashSet<>();
        for (char c = ' '; c <= '~'; c++) {
            drawings.add(new String(Font.LARGE.rows(c)));
        }
        assertThat(drawings).hasSize(95).doesNotContain(new String(Font.LARGE.rows('א')));
    }

    @Test
    void latinLettersBoxesAndSymbolsAreAllDrawn() {
        StringBuilder all = new StringBuilder("←↑→↓▲▼◀▶►◄●○◆◇■□▪★☆♥♦♣♠♪✓✗•…‘’“”–—€ȘșȚț");
        for (char c = '¡'; c <= 'ſ'; c++) {
            all.append(c);
        }
        for (char c = '─'; c <= '▟'; c++) {
            all.append(c);
        }
        all.chars()
                .forEach(c -> assertThat(Font.LARGE.rows(c))
                        .as("%c", c)
                        .isNotEqualTo(Font.LARGE.rows('א'))
                        .isNotEqualTo(Font.LARGE.rows(' ')));
    }

    @Test
    void cyrillicGreekAndVietnameseLettersDifferWithinTheirAlphabets() {
        Font small = Font.of(text("").withSmallFont());
        for (String alphabet : List.of(
                "абвгдеёжзийклмнопрстуфхцчшщъыьэюяђѓєѕіїјљњћќўџґ",
                "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
                "aàảãáạăằẳẵắặâầẩẫấậeêềểễếệiỉịoôồổỗốộơờởỡớợuưừửữứựyỳỷỹỵə")) {
            for (String letters : List.of(alphabet, alphabet.replace("ς", "").toUpperCase(Locale.ROOT))) {
                assertThat(letters.chars().mapToObj(c -> new String(Font.LARGE.rows(c))))
                        .as(letters)
                        .doesNotHaveDuplicates()
                        .doesNotContain(new String(Font.LARGE.rows('א')));
                letters.chars()
                        .forEach(c -> assertThat(small.rows(c)).as("%c", c).isNotEqualTo(small.rows('א')));
            }
        }
    }

    @Test
    void theSmallFontTellsAsciiAndWesternLettersApartAndDrawsAllLatinOnes() {
        Font small = Font.of(text("").withSmallFont());
        Set<String> drawings = new HashSet<>();
        for (char c = ' '; c <= '~'; c++) {
            assertThat(drawings.add(new String(small.rows(c)))).as("%c", c).isTrue();
        }
        for (char c : "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜßàáâãäåæçèéêëìíîïñòóôõöøùúûü".toCharArray()) {
            assertThat(drawings.add(new String(small.rows(c)))).as("%c", c).isTrue();
        }
        for (char c = '¡'; c <= 'ſ'; c++) {
            assertThat(small.rows(c)).as("%c", c).hasSize(8).isNotEqualTo(small.rows(' '));
        }
    }

    @Test
    void aTextMeasuresAsLargeAsItIsDrawn() {
        for (Text text : List.of(text("one\ne\u0301 漢字\t!\n"), text("🙂 x").withScale(3))) {
            for (Text sized : List.of(text, text.withSmallFont())) {
                Area bounds = frame().bounds(sized);
                assertThat(sized.width()).isEqualTo(bounds.width());
                assertThat(sized.height()).isGreaterThanOrEqualTo(bounds.height());
            }
        }
        assertThat(text("a\nb").withSmallFont().withScale(2).height()).isEqualTo(32);
    }

    @Test
    void noTwoAccentedLettersLookAlike() {
        Set<String> drawings = new HashSet<>();
        for (char c = 'A'; c <= 'ſ'; c++) {
            if (Character.isLetter(c) && c != 'Đ') {
                assertThat(drawings.add(new String(Font.LARGE.rows(c))))
                        .as("%c", c)
                        .isTrue();
            }
        }
    }

    @Test
    void boxDrawingMeetsEachEdgeAsAStraightLineDoes() {
        Set<String> tops = new HashSet<>();
        Set<String> sides = new HashSet<>();
        for (char c = '─'; c <= '╿'; c++) {
            if (!Character.getName(c).contains("DIAGONAL")
                    && !Character.getName(c).contains("DASH")) {
                tops.addAll(List.of(row(c, 0), row(c, 15)));
                sides.addAll(List.of(column(c, 0), column(c, 7)));
            }
        }
        assertThat(tops).containsOnly(row(' ', 0), row('│', 0), row('┃', 0), row('║', 0));
        assertThat(sides).containsOnly(column(' ', 0), column('─', 0), column('━', 0), column('═', 0));
    }

    private static String row(char c, int y) {
        return Integer.toBinaryString(Font.LARGE.rows(c)[y]);
    }

    private static String column(char c, int x) {
        StringBuilder column = new StringBuilder();
        for (char row : Font.LARGE.rows(c)) {
            column.append((row >> x) & 1);
        }
        return column.toString();
    }

    @Test
    void anAccentTypedAfterItsLetterJoinsIt() {
        assertThat(pixels("e\u0301x\u0301")).isEqualTo(pixels("éx"));
        assertThat(pixels("e" + "\u0301\u0323".repeat(30_000))).hasSize(8 * 16);
    }

    @Test
    void controlCharactersTakeNoRoomAndWideOnesTakeTwoCells() {
        assertThat(pixels("a\0\u001B\u200Db\r\nc\td")).isEqualTo(pixels("ab\nc d"));
        assertThat(frame().bounds(text("漢😀Ж"))).isEqualTo(Area.of(0, 0, 40, 16));
    }

    @Test
    void eachLineIsAlignedOnItsOwn() {
        assertThat(frame().pixels(text("abc\nd").withAlign(Align.CENTER)).argb())
                .isEqualTo(pixels("abc\n d"));
        assertThat(frame().pixels(text("abc\nd").withAlign(Align.RIGHT)).argb()).isEqualTo(pixels("abc\n  d"));
        assertThat(frame().bounds(text("abc\nd").withAlign(Align.CENTER).withScale(2)))
                .isEqualTo(Area.of(-24, 0, 48, 64));
    }

    @Test
    void scaleEnlargesEveryPixel() {
        Pixels small = frame().pixels(text("g█\n漢"));
        Pixels large = frame().pixels(text("g█\n漢").withScale(3));
        assertThat(large.argb()).isEqualTo(Thumbnail.of(small, 48, 96).argb());
    }

    @Test
    void aFontsLettersAreUsedWhereItHasThem() {
        Text text = Text.of("aa█", 0, 0, Color.RED).withFont("font", 20);
        assets.put(AssetKey.letter("font", 20, 'a'), new Letter(Pixels.of(2, 1, new int[] {-1, 0x80FFFFFF}), 1, 4, 5));
        Pixels pixels = frame().pixels(text);
        assertThat(frame().bounds(text)).isEqualTo(Area.of(0, 0, 18, 20));
        assertThat(List.of(pixels.argb(1, 4), pixels.argb(6, 4), pixels.argb(10, 2)))
                .containsOnly(Color.RED.argb());
        assertThat(List.of(pixels.argb(0, 4), pixels.argb(10, 1))).containsOnly(0);
        assertThat(pixels.argb(2, 4) >>> 24).isEqualTo(0x80);
    }

    @Test
    void emojiThatTerminalsGiveTwoCellsTakeTwoHereToo() {
        assertThat(List.of("⚡", "⌚", "漢", "★", "é")).map(TextWidth::cells).containsExactly(2, 2, 2, 1, 1);
    }
}
