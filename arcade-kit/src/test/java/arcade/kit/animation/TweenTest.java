package arcade.kit.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TweenTest {
    private int now = 100;
    private final Tween tween = new Tween(() -> now, 10);

    @Test
    void itArrivesOnTimeAndRests() {
        tween.to(50, 4, Ease.LINEAR);
        now += 3;
        assertThat(tween.value()).isEqualTo(40);
        assertThat(tween.isFinished()).isFalse();

        now++;
        assertThat(tween.isFinished()).isTrue();
        now += 50;
        assertThat(tween.value()).isEqualTo(50);
    }

    @Test
    void aNewTargetIsApproachedFromWhereItIs() {
        tween.to(50, 4, Ease.LINEAR);
        now += 2;
        tween.to(0, 2, Ease.IN);
        assertThat(tween.value()).isEqualTo(30);
        now++;
        assertThat(tween.value()).isEqualTo(22.5);

        tween.set(7);
        assertThat(tween.value()).isEqualTo(7);
    }

    @Test
    void everyEaseJoinsItsEndsAndOnlyOnePassesTheTarget() {
        for (Ease ease : Ease.values()) {
            double highest = 0;
            for (int i = 0; i < 1000; i++) {
                double value = ease.between(0, 100, i / 1000.0);
                assertThat(ease.between(0, 100, (i + 1) / 1000.0)).isCloseTo(value, within(0.5));
                highest = Math.max(highest, value);
            }
            assertThat(highest).isCloseTo(ease == Ease.OVERSHOOT ? 110 : 100, within(0.5));
        }
    }
}
