package arcade.kit.pool;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class PoolsTest {
    /** Adds and removes at random during passes, and expects each pass to see what a sorted map says that it should. */
    private static void churn(Iterable<Object> pool, ToIntFunction<Object> add, IntPredicate remove) {
        RandomGenerator random = SeededRandom.of(1);
        Map<Integer, Object> model = new TreeMap<>();
        for (int pass = 0; pass < 200; pass++) {
            for (int i = random.nextInt(30); i > 0; i--) {
                Object item = new Object();
                assertThat(model.put(add.applyAsInt(item), item)).isNull();
            }
            List<Object> due = new ArrayList<>(model.values());
            Consumer<Object> visit = item -> {
                assertThat(item).isSameAs(due.remove(0));
                while (random.nextInt(3) == 0 && !model.isEmpty()) {
                    int key = List.copyOf(model.keySet()).get(random.nextInt(model.size()));
                    due.remove(model.remove(key));
                    assertThat(remove.test(key)).isTrue();
                    assertThat(remove.test(key)).isFalse();
                }
                if (random.nextInt(4) == 0) {
                    Object late = new Object();
                    model.put(add.applyAsInt(late), late);
                }
            };
            pool.forEach(visit);
            assertThat(due).isEmpty();
        }
    }

    @Test
    void aDensePoolKeepsOrderUnderAnyChangeDuringIteration() {
        DensePool<Object> pool = new DensePool<>();
        churn(pool, pool::add, pool::remove);
    }

    @Test
    void aSlotPoolSurvivesAnyChangeDuringIteration() {
        SlotPool<Object> pool = new SlotPool<>();
        churn(pool, pool::add, pool::remove);
    }

    @Test
    void denseIdsOutliveCompactionAndAreNeverReused() {
        DensePool<String> pool = new DensePool<>();
        List.of("a", "b", "c").forEach(pool::add);
        pool.remove(1);
        pool.remove(2);
        assertThat(pool.get(3)).isEqualTo("c");
        assertThat(pool.get(1)).isNull();
        pool.clear();
        assertThat(pool.add("d")).isEqualTo(4);
        assertThat(pool.size()).isEqualTo(1);
    }

    @Test
    void itemsKeepTheirSlotsAndAFreedSlotIsFilledNext() {
        SlotPool<String> pool = new SlotPool<>();
        List.of("a", "b", "c").forEach(pool::add);
        pool.remove(1);
        assertThat(pool.get(2)).isEqualTo("c");
        assertThat(pool.add("d")).isEqualTo(1);
        assertThat(pool.size()).isEqualTo(3);
    }

    @Test
    void iteratorsRemoveWhatTheyLastReturned() {
        DensePool<String> dense = new DensePool<>();
        SlotPool<String> slots = new SlotPool<>();
        List.of("a", "b", "c").forEach(dense::add);
        dense.forEach(slots::add);
        for (Iterable<String> pool : List.of(dense, slots)) {
            for (Iterator<String> items = pool.iterator(); items.hasNext(); ) {
                if (!items.next().equals("b")) {
                    items.remove();
                }
            }
            assertThat(pool).containsExactly("b");
        }
    }
}
