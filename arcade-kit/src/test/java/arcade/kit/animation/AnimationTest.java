package arcade.kit.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Sprite;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnimationTest {
    private static final Sprite SHEET = Sprite.of("sheet", 0, 0);
    private static final Animation WALK = Animation.of(SHEET, 2, 4, 5, 6);

    private static int[] frames(Animation animation, int steps) {
        return IntStream.range(0, steps).map(step -> animation.at(step).frame()).toArray();
    }

    @Test
    void itLoopsUnlessItPlaysOnce() {
        assertThat(frames(WALK, 8)).containsExactly(4, 4, 5, 5, 6, 6, 4, 4);
        assertThat(frames(WALK.once(), 8)).containsExactly(4, 4, 5, 5, 6, 6, 6, 6);
    }

    @Test
    void millisecondsThatAreNoWholeStepsDoNotDrift() {
        Animation blink = Animation.ofMillis(List.of(SHEET, SHEET.withFrame(1)), 30, 10);

        assertThat(IntStream.of(frames(blink, 12_000)).sum()).isEqualTo(3000);
        assertThat(blink.steps()).isEqualTo(3);
    }

    @Test
    void anAnimatorStartsOverOnlyWhenItsAnimationChanges() {
        Animation hit = Animation.of(SHEET, 1, 8, 9).once();
        Animator animator = new Animator(WALK);
        animator.step(WALK);
        animator.step(WALK);
        assertThat(animator.sprite().frame()).isEqualTo(5);

        animator.step(hit);
        assertThat(animator.sprite().frame()).isEqualTo(8);
        animator.step(hit);
        assertThat(animator.isFinished()).isFalse();
        animator.step(hit);
        assertThat(animator.isFinished()).isTrue();

        animator.start(hit);
        assertThat(animator.sprite().frame()).isEqualTo(8);
    }

    @Test
    void framesWithoutTimeAreRefused() {
        assertThatThrownBy(() -> Animation.of(SHEET, 0, 1)).hasMessageContaining("at least 1, not 0");
        assertThatThrownBy(() -> Animation.of(SHEET, 4)).hasMessageContaining("one frame or more");
    }
}
