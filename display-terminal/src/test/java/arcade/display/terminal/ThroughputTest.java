package arcade.display.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThroughputTest {
    @ParameterizedTest
    @CsvSource({"1, false", "4, false", "12, true", "10000, false"})
    void onlyATrickleOfFramesIsSlow(int oneIn, boolean slow) {
        Throughput throughput = new Throughput();
        for (int frame = 1; frame <= 600; frame++) {
            throughput.count(frame % oneIn == 0);
        }
        assertThat(throughput.isSlow()).isEqualTo(slow);
    }
}
