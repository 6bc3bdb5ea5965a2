package arcade.runtime.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Event;
import arcade.api.SeededRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputScriptTest {
    private static String tidy(String script) {
        return InputScript.format(InputScript.parse(script));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 down A\n5 up A\n5 down LEFT 2",
                "\uFEFF3 down A\r\n5 up A\r\n5 down LEFT 2\r\n",
                "3 down A\r5 up A\r5 down LEFT 2\r",
                "# jump\n\n  3\tDOWN\ta  \n5 Up A 1 # and land\n005 down\u00a0left 2\n",
                "5 up A\n5 down LEFT 2\n3 down A\n",
                "1 up A\n3 down A\n5 up A\n5 down LEFT 2\n"
            })
    void aScriptReadsTheSameHoweverItWasTyped(String script) {
        assertThat(tidy(script)).isEqualTo("3 down A\n5 up A\n5 down LEFT 2\n");
    }

    @Test
    void aButtonThatGoesDownAgainIsReleasedFirst() {
        assertThat(tidy("1 down A\n9 down A")).isEqualTo("1 down A\n9 up A\n9 down A\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "7 type otter | otter",
                "7\tTYPE  sea  otter\u00a0 # the first word | sea  otter",
                "7 type type | type",
                "7 type C# is #1 | C# is #1",
                "7 type #1 | #1",
                "7 type a\\n \"ж\" | a\\n \"ж\"",
                "7 type \" a # \\\"b\\\" \" # \"quoted\" | ' a # \"b\" '"
            })
    void textIsTheRestOfTheLineOrInQuotes(String line, String text) {
        assertThat(InputScript.parse(line).entries()).containsExactly(new InputLog.Entry(7, Event.text(text)));
    }

    @Test
    void anyTextIsWrittenSoThatItReadsBack() {
        int[] alphabet = "ab #\"\\\n\r\t\0\u0085\u00a07é語😀".codePoints().toArray();
        SeededRandom random = SeededRandom.of(1);
        InputLog log = new InputLog();
        for (int step = 0; step < 2000; step++) {
            StringBuilder text = new StringBuilder();
            for (int left = step == 0 ? 2000 : random.nextInt(6); left > 0; left--) {
                text.appendCodePoint(alphabet[random.nextInt(alphabet.length)]);
            }
            log.add(step, Event.text(text.toString()));
        }

        assertThat(InputScript.parse(InputScript.format(log)).entries()).isEqualTo(log.entries());
    }

    @Test
    void keysAreTappedOrHeldAndKeepTheirOrderWithTextAndButtons() {
        assertThat(tidy("9 key tab up\n5 type b\n5 KEY enter\n5 down A\n5 type a\n1 key TAB down\n3 key Tab down"))
                .isEqualTo("""
                        1 key TAB down
                        3 key TAB up
                        3 key TAB down
                        5 type b
                        5 key ENTER
                        5 down A
                        5 type a
                        9 key TAB up
                        """);
    }

    @Test
    void typingHasLimits() {
        assertThatThrownBy(() -> InputScript.parse("1 type " + "a".repeat(4097)))
                .hasMessageContainingAll("line 1", "4096");
        assertThatThrownBy(() -> InputScript.parse("1 key A\n".repeat(200_001)))
                .hasMessageContainingAll("line 200001", "limit");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 down | expected FRAME",
                "1 type # nothing | no text to type",
                "1 type \"open | must end with one",
                "1 type caf\uFFFD | not UTF-8",
                "1 key RETURN | \"RETURN\" is not one of [A, B",
                "1 press A | not \"press\"",
                "1 down FIRE | \"FIRE\" is not one of [UP, DOWN",
                "-1 down A | the frame must be",
                "1.5 down A | not \"1.5\"",
                "1 down A 0 | the player must be a whole number from 1 to 4"
            })
    void aMistakeIsNamedWithItsLine(String line, String cause) {
        assertThatThrownBy(() -> InputScript.parse("# fine\n" + line))
                .hasMessageStartingWith("line 2: ")
                .hasMessageContaining(cause);
    }
}
