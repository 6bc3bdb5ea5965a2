package arcade.display.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.display.terminal.ScreenChoice.Picture;
import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.tty.Capabilities;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenChoiceTest {
    @ParameterizedTest
    @CsvSource({
        "80, 24, auto, [?62c, GLYPHS",
        "119, 40, auto, [?62c, GLYPHS",
        "120, 36, auto, [?62c, BLOCKS",
        "200, 60, glyphs, [?62c, GLYPHS",
        "80, 24, blocks, _Gi=31;OK [6;18;9t, BLOCKS",
        "80, 24, auto, _Gi=31;OK [6;18;9t [?62;4c, KITTY",
        "120, 36, characters, _Gi=31;OK [6;18;9t, BLOCKS",
        "80, 24, auto, _Gi=31;OK [6;19;8t, KITTY",
        "80, 24, sixel, _Gi=31;OK [6;18;9t [?62;4c, SIXEL",
        "80, 24, auto, [?2;0;720;456S [?63;4;6c, SIXEL",
        "80, 24, auto, [4;312;480t [?63;4;6c, GLYPHS",
        "80, 24, auto, [?63;4;6c, GLYPHS",
        "80, 24, kitty, [6;18;9t [?62c, GLYPHS",
        "80, 24, sixel, [6;18;9t [?64;42c, GLYPHS"
    })
    void picksTheBestPictureThatTheTerminalConfirms(
            int columns, int rows, String wanted, String answers, Picture picture) {
        Capabilities terminal = answering(Map.of(), answers);
        assertThat(new ScreenChoice(640, 384, columns, rows, terminal, wanted, "auto").picture())
                .isEqualTo(picture);
    }

    @ParameterizedTest
    @CsvSource({
        "TERM, linux, [?6c, auto, BASIC",
        "TERM, xterm-256color, [?6c, auto, INDEXED",
        "COLORTERM, truecolor, [?6c, auto, TRUE",
        "TERM, xterm, P1$r0;48:2::1:2:3m, auto, TRUE",
        "TERM, xterm-256color, P1$r0;48:5:16m, auto, INDEXED",
        "NO_COLOR, 1, P1$r0;48:2::1:2:3m, auto, NONE",
        "NO_COLOR, 1, [?6c, 256, INDEXED",
        "COLORTERM, truecolor, [?6c, 16, BASIC"
    })
    void detectsColoursUnlessThePlayerChose(String name, String value, String answers, String wanted, Depth depth) {
        Capabilities terminal = answering(Map.of(name, value), answers);
        assertThat(new ScreenChoice(640, 384, 80, 24, terminal, "auto", wanted).depth())
                .isEqualTo(depth);
    }

    @ParameterizedTest
    @CsvSource({"P>|XTerm(379), true", "P>|tmux, true", "P>|kitty(0.26.5), false", "[?6c, false"})
    void xtermAndTmuxAreKnownByTheirAnswersAndNotByTerm(String answer, boolean raw) {
        assertThat(answering(Map.of("TERM", "xterm"), answer).mayUseRawFont()).isEqualTo(raw);
    }

    @Test
    void noColourMeansNoGraphics() {
        Capabilities terminal = answering(Map.of("NO_COLOR", "1"), "_Gi=31;OK [6;18;9t");
        assertThat(new ScreenChoice(640, 384, 80, 24, terminal, "auto", "auto").picture())
                .isEqualTo(Picture.GLYPHS);
    }

    @Test
    void anXtermTooWideToTellItsSizeIsMeasured() {
        Capabilities terminal = new Capabilities(Map.of());
        assertThat(terminal.learn("[?2;0;1000;684S")).contains("!990~").contains("\033[?6n");
        terminal.learn("[?1;111;1R");
        assertThat(terminal.cellWidth(120)).isEqualTo(9);
        assertThat(terminal.cellHeight(36)).isEqualTo(19);
    }

    @ParameterizedTest
    @CsvSource({
        "640, 384, 80, 23, false",
        "640, 384, 80, 22, true",
        "640, 384, 79, 24, true",
        "320, 240, 40, 15, false",
        "320, 240, 40, 14, true",
        "1920, 1200, 80, 24, false"
    })
    void needsACellForEachCharacterButNeverMoreThan80By23(int width, int height, int columns, int rows, boolean small) {
        ScreenChoice setup = new ScreenChoice(width, height, columns, rows, new Capabilities(Map.of()), "auto", "auto");
        assertThat(setup.isTooSmall()).isEqualTo(small);
    }

    private static Capabilities answering(Map<String, String> environment, String answers) {
        Capabilities terminal = new Capabilities(environment);
        for (String answer : answers.split(" ", -1)) {
            terminal.learn(answer);
        }
        return terminal;
    }
}
