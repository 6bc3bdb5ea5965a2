package arcade.kit.show;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GaugeTest {
    @Test
    void aBarStaysLitUntilItsTimeIsUp() {
        assertThat(Gauge.bar(Gauge.lit(100, 100, 4), 4)).isEqualTo("■■■■");
        assertThat(Gauge.bar(Gauge.lit(1, 100, 4), 4)).isEqualTo("■···");
        assertThat(Gauge.bar(Gauge.lit(0, 100, 4), 4)).isEqualTo("····");
    }

    @Test
    void moreThanFitsShowsAsAll() {
        assertThat(Gauge.bar(9, 2)).isEqualTo("■■");
        assertThat(Gauge.tally("♥", 2, 3)).isEqualTo("♥ ♥ ·");
        assertThat(Gauge.tally("♥", 9, 3)).isEqualTo("♥ ♥ ♥");
    }
}
