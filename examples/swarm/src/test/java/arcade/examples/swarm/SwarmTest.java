package arcade.examples.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Circle;
import arcade.testing.GameTester;
import java.util.List;
import org.junit.jupiter.api.Test;

class SwarmTest {
    @Test
    void discsLiveBeyondTheScreenButNotBeyondThePadding() {
        try (GameTester game = GameTester.of(new Swarm())) {
            List<Integer> centres = game.step(300).drawables(Circle.class).stream()
                    .map(disc -> disc.x() + disc.diameter() / 2)
                    .toList();
            assertThat(centres).anyMatch(x -> x < -10).allMatch(x -> x >= -Swarm.PAD - 1 && x <= 640 + Swarm.PAD);
        }
    }

    @Test
    void holdingAMakesThousandsWhichThenDrainAway() {
        try (GameTester game = GameTester.of(new Swarm())) {
            assertThat(game.press(Button.A).step(40).drawables(Circle.class).size())
                    .isGreaterThan(3000);
            assertThat(game.release(Button.A).step(500).drawables(Circle.class).size())
                    .isBetween(100, 600);
        }
    }
}
