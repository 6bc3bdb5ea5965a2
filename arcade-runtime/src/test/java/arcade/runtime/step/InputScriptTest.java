package arcade.runtime.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
                "1 down | expected FRAME",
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
