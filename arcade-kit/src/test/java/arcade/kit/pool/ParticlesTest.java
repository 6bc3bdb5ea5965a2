package arcade.kit.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Rect;
import arcade.api.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParticlesTest {
    private final Particles particles = new Particles(100, 80, 10);

    private record Spark(int x, int y, int dx, int dy, int left, int size) {
        Spark next() {
            return new Spark(x + dx, y + dy, dx, dy, left - 1, size);
        }
    }

    @Test
    void aParticleFliesAtItsAngleAndIsDrawnAroundItsCentre() {
        particles.emit(50, 40, 270, 3, 10, 4, Color.RED);
        particles.step();
        List<Drawable> drawn = new ArrayList<>();
        particles.draw(drawn::add);
        assertThat(drawn).containsExactly(Rect.of(48, 35, 4, 4, Color.RED));
        assertThat(particles.life(0)).isEqualTo(0.9);
    }

    @Test
    void gravityAndDragChangeTheVelocity() {
        particles.setGravity(1);
        particles.setDrag(0.5);
        particles.add(0, 0, 8, 0, Particles.FOREVER, 1, Color.RED);
        particles.step();
        particles.step();
        assertThat(List.of(particles.x(0), particles.y(0))).containsExactly(6.0, 2.5);
    }

    @Test
    void particlesEndByAgeOrBeyondThePaddingAsAPlainListSays() {
        RandomGenerator random = SeededRandom.of(1);
        List<Spark> model = new ArrayList<>();
        for (int step = 0; step < 300; step++) {
            for (int i = random.nextInt(20); i > 0; i--) {
                Spark spark = new Spark(
                        random.nextInt(-20, 120),
                        random.nextInt(-20, 100),
                        random.nextInt(-4, 5),
                        random.nextInt(-4, 5),
                        random.nextInt(3) == 0 ? Particles.FOREVER : random.nextInt(1, 40),
                        20 * step + i);
                model.add(spark);
                particles.add(spark.x, spark.y, spark.dx, spark.dy, spark.left, spark.size, Color.RED);
            }
            particles.step();
            model.replaceAll(Spark::next);
            model.removeIf(s -> s.left == 0 || s.x < -10 || s.x > 110 || s.y < -10 || s.y > 90);

            assertThat(IntStream.range(0, particles.count())
                            .mapToObj(i -> particles.size(i) + " " + (int) particles.x(i) + " " + (int) particles.y(i))
                            .sorted()
                            .toList())
                    .isEqualTo(model.stream()
                            .map(s -> s.size + " " + s.x + " " + s.y)
                            .sorted()
                            .toList());
        }
    }

    @Test
    void notANumberIsRefused() {
        assertThatThrownBy(() -> particles.emit(0, 0, 0, Double.NaN, 1, 1, Color.RED))
                .hasMessageContaining("NaN");
        assertThat(particles.count()).isZero();
    }
}
