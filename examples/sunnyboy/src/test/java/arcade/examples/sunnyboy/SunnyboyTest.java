package arcade.examples.sunnyboy;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Sprite;
import arcade.testing.GameTester;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SunnyboyTest {
    @Test
    void threeSunsCrossOneAfterTheOtherAndThenTheGameEnds() {
        try (GameTester game = GameTester.of(new Sunnyboy())) {
            List<Integer> positions = new ArrayList<>();
            while (!game.isOver() && game.steps() < 2000) {
                List<Sprite> suns = game.step().drawables(Sprite.class);
                assertThat(suns).hasSizeLessThan(2);
                suns.forEach(sun -> positions.add(sun.x()));
            }
            assertThat(positions).filteredOn(x -> x == 2 || x == 638).containsExactly(2, 638, 2, 638, 2, 638);
            assertThat(game.isOver()).isTrue();
            assertThat(game.problems()).isEmpty();
        }
    }
}
