package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.SeededRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RandomsTest {
    private final SeededRandom random = SeededRandom.of(1);

    @Test
    void everyOrderIsEquallyLikely() {
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int i = 0; i < 24_000; i++) {
            List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4));
            Randoms.shuffle(list, random);
            counts.merge(list, 1, Integer::sum);
        }

        assertThat(counts.values()).hasSize(24).allMatch(count -> Math.abs(count - 1000) < 120);
    }

    @Test
    void theOrderForASeedIsFixed() {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
        Randoms.shuffle(list, random);

        assertThat(list).containsExactly(6, 3, 5, 1, 7, 4, 2);
    }

    @Test
    void anyItemIsPickedButNoneFromAnEmptyList() {
        List<String> picks = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            picks.add(Randoms.pick(List.of("a", "b", "c"), random));
        }

        assertThat(picks).containsOnly("a", "b", "c");
        assertThatThrownBy(() -> Randoms.pick(List.of(), random)).hasMessage("Cannot pick from an empty list");
    }
}
