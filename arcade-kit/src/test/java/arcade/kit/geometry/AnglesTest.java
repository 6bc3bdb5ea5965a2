package arcade.kit.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class AnglesTest {
    @Test
    void rightAnglesAreExact() {
        assertThat(new double[] {Angles.cos(90), Angles.sin(180), Angles.cos(-180), Angles.sin(630)})
                .containsExactly(0, 0, -1, -1);
    }

    @Test
    void everyAngleAgreesWithTheLibraryAndComesBackFromItsVector() {
        for (double degrees = -1000.5; degrees < 1000; degrees += 7) {
            double x = Angles.cos(degrees);
            double y = Angles.sin(degrees);
            assertThat(x).isCloseTo(Math.cos(Math.toRadians(degrees)), within(1e-12));
            assertThat(y).isCloseTo(Math.sin(Math.toRadians(degrees)), within(1e-12));
            assertThat(Angles.of(x, y)).isCloseTo((degrees + 1080) % 360, within(1e-9));
        }
    }
}
