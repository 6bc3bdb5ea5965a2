package arcade.runtime.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.NavigableSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ThinningTest {
    @Test
    void anHourInAHundredPlacesKeepsItsEndsAndHasGapsInProportionToTheirAge() {
        NavigableSet<Long> steps = new TreeSet<>();
        long now = 3600 * Ticks.PER_SECOND;
        for (long step = 0; step <= now; step += 10) {
            steps.add(step);
            if (steps.size() > 100) {
                steps.remove(Thinning.leastMissed(steps, step));
            }
        }

        assertThat(steps).hasSize(100).startsWith(0L).endsWith(now);
        for (long step : steps.headSet(now)) {
            assertThat(steps.higher(step) - step).isLessThan((now - step + 600) / 8);
        }
    }
}
