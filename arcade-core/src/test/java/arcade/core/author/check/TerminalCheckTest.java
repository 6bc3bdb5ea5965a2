package arcade.core.author.check;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Color;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalCheckTest {
    @ParameterizedTest
    @CsvSource({
        "640, 384, 1, note .* 80x24 cells. but its 8-pixel text can overlap below 160x48",
        "320, 192, 1, note .* 40x12 cells. but its 8-pixel text can overlap below 80x24",
        "640, 384, 2, ok .* 80x24 cells",
        "800, 600, 2, note .* 80x24 cells. but is shrunk.* below 100x38"
    })
    void theSmallFontNeedsACellForEachCharacterUnlessItIsEnlarged(int width, int height, int scale, String verdict) {
        Text text = Text.of("small", 0, 0, Color.WHITE).withSmallFont().withScale(scale);
        List<String> lines = new ArrayList<>();

        TerminalCheck.report(
                Header.game(Plugin.MAGIC, "game", "Game").withScreen(width, height),
                TerminalCheck.smallestText(List.of(Group.of(text))),
                new Report(lines::add));

        assertThat(String.join("\n", lines).strip()).matches(verdict);
    }
}
