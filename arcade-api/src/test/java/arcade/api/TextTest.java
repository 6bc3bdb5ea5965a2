package arcade.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTest {
    private static Text text(String characters) {
        return Text.of(characters, 0, 0, Color.WHITE);
    }

    private static String wrap(String characters, int cells) {
        return text(characters).withWrap(cells * Text.CELL_WIDTH).text();
    }

    @Test
    void linesBreakAtTheLastSpaceThatFits() {
        assertThat(wrap("the quick brown   fox", 9)).isEqualTo("the quick\nbrown\nfox");
        assertThat(wrap("a unbreakable word", 6)).isEqualTo("a\nunbrea\nkable\nword");
        assertThat(wrap("at 10\u00A0km", 6)).isEqualTo("at\n10\u00A0km");
    }

    @Test
    void newlinesAndIndentsStayAndSpacesAtABreakAddNoLine() {
        assertThat(wrap("  ab\n\ncd\n", 4)).isEqualTo("  ab\n\ncd\n");
        assertThat(wrap("abcd  \r\nefgh ", 4)).isEqualTo("abcd\nefgh");
    }

    @Test
    void wideCharactersBreakAnywhereButBeforeAClosingMark() {
        assertThat(wrap("a 日本語。文", 8)).isEqualTo("a 日本\n語。文");
    }

    @Test
    void aCharacterStaysWholeAndWithItsAccentHoweverNarrowTheLine() {
        assertThat(wrap("🙂e\u0301x", 0)).isEqualTo("🙂\ne\u0301\nx");
    }

    @Test
    void wrappedTextFitsLosesOnlySpacesAndWrapsToItself() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            StringBuilder characters = new StringBuilder();
            random.ints(random.nextInt(40), 0, 9).forEach(i -> characters.append("abc  \n漢。\u0301".charAt(i)));
            Text text = text(characters.toString()).withScale(2).withSmallFont();
            int width = random.nextInt(16, 90);
            Text wrapped = text.withWrap(width);

            assertThat(wrapped.width()).isLessThanOrEqualTo(width);
            assertThat(wrapped.text()).isEqualToIgnoringWhitespace(text.text());
            assertThat(wrapped.withWrap(width)).isEqualTo(wrapped);
        }
    }

    @Test
    void measuringTrueTypeWithoutTheContextSaysWhatToCall() {
        assertThatIllegalStateException()
                .isThrownBy(text("a").withFont("title.ttf", 20)::width)
                .withMessageContaining("context.width(text)");
    }
}
