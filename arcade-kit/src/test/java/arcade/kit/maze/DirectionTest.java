package arcade.kit.maze;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import org.junit.jupiter.api.Test;

class DirectionTest {
    @Test
    void onlyTheFourArrowButtonsHaveADirection() {
        for (Direction direction : Direction.ALL) {
            assertThat(Direction.of(Button.valueOf(direction.name()))).contains(direction);
        }
        assertThat(Direction.of(Button.A)).isEmpty();
    }
}
