package arcade.core.screens;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Text;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DevScreenTest {
    @ParameterizedTest
    @CsvSource({"128, 128", "320, 192", "160, 144", "144, 256", "320, 240", "640, 384", "1280, 720"})
    void theOverlayShowsAllItsStatusWithinTheScreenAndNoLineOverAnother(int width, int height) {
        List<String> status = List.of(
                "step 0.12 ms, worst 1.50 · 1200 drawables · frame 12345 · seed 123456",
                "FROZEN at frame 12345 · F7 step · Shift-F7 back · F6 go on");
        List<Text> lines = DevScreen.overlay(List.of("a", "b", "c", "long ".repeat(99)), status, width, height).stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .toList();

        int top = 0;
        for (Text line : lines) {
            assertThat(line.y()).isGreaterThanOrEqualTo(top);
            assertThat(line.x() + line.width()).isLessThanOrEqualTo(width);
            if (line.height() < Text.CELL_HEIGHT) {
                assertThat(height / line.height())
                        .as("rows that it needs of a terminal")
                        .isLessThanOrEqualTo(23);
            }
            top = line.y() + line.height();
        }
        assertThat(top).isLessThanOrEqualTo(height);
        assertThat(String.join(" ", lines.stream().map(Text::text).toList())).contains(status);
    }
}
