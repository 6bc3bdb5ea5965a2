package arcade.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Test
    void itsBitsAreThoseOfSplitMix64() {
        SeededRandom random = SeededRandom.of(7);
        SplittableRandom reference = new SplittableRandom(7);
        for (int i = 0; i < 100; i++) {
            assertThat(random.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    /** If one of these changes, stored replays stop verifying. */
    @Test
    void whatItDerivesFromThemKeepsItsGoldenValues() {
        SeededRandom random = SeededRandom.of(7);
        List<Object> values = List.of(
                random.nextInt(),
                random.nextInt(1000),
                random.nextLong(-5, 5),
                random.nextBoolean(),
                Double.toHexString(random.nextDouble(2, 3)),
                Float.toHexString(random.nextFloat()),
                Double.toHexString(random.nextGaussian()));
        assertThat(values)
                .hasToString("[1674306020, 540, -3, true, 0x1.39e99db3350f1p1, 0x1.fed5fp-3, -0x1.0efc91ba890b4p-1]");
    }

    @Test
    void aRangeGivesEachOfItsValuesAndNoOther() {
        SeededRandom random = SeededRandom.of(1);
        assertThat(IntStream.range(0, 500).map(i -> random.nextInt(-2, 3))).containsOnly(-2, -1, 0, 1, 2);
        assertThat(random.nextLong(Long.MIN_VALUE, Long.MAX_VALUE)).isLessThan(Long.MAX_VALUE);
        assertThatThrownBy(() -> random.nextInt(0)).isInstanceOf(IllegalArgumentException.class);
    }
}
