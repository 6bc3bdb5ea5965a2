package arcade.core.screens;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.GameMode.ScoreFormat;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aTimeIsCutToHundredthsAndGainsHoursAndASign() {
        assertThat(LongStream.of(0, 9, 1_059, 59_999, 83_450, 3_600_000, -1_500, Long.MIN_VALUE)
                        .mapToObj(ScoreFormat.TIME::format))
                .containsExactly(
                        "0:00.00",
                        "0:00.00",
                        "0:01.05",
                        "0:59.99",
                        "1:23.45",
                        "1:00:00.00",
                        "-0:01.50",
                        "-2562047788015:12:55.80");
    }
}
