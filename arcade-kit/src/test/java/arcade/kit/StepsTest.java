package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StepsTest {
    @Test
    void aCountdownShowsZeroOnlyWhenNoStepIsLeft() {
        assertThat(IntStream.of(-90, 0, 1, 60, 61).map(Steps::toSeconds)).containsExactly(0, 0, 1, 1, 2);
    }

    @Test
    void aDayInMillisecondsDoesNotOverflow() {
        assertThat(Steps.toMillis(86_400 * Game.SECOND + 1)).isEqualTo(86_400_016);
    }
}
