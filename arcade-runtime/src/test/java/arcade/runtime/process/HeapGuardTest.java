package arcade.runtime.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapGuardTest {
    @SuppressWarnings("UnusedVariable")
    private final byte[] alive = new byte[50 << 20];

    @Test
    void aLargeHeapIsCollectedOnceAndThenLeftAloneForWhatIsAlive() {
        HeapGuard guard = new HeapGuard();

        assertThat(guard.check()).isTrue();
        assertThat(guard.check()).isFalse();
    }
}
