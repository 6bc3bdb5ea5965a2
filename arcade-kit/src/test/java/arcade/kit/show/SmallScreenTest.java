package arcade.kit.show;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Area;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.testing.GameTester;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallScreenTest {
    private final ShowTest.Stage plugin = new ShowTest.Stage();

    private static Header screen(int width, int height) {
        return Header.game(Game.MAGIC, "small", "Small")
                .withScreen(width, height)
                .withControl("Move", Button.LEFT, Button.RIGHT)
                .withControl("Fire", Button.A)
                .withLatchedDirections(Button.LEFT, Button.RIGHT);
    }

    /** Returns the texts that are drawn, having checked that each is on the screen and clear of the others. */
    private static List<String> texts(Header header, Consumer<Canvas> scene) {
        Canvas canvas = new Canvas();
        scene.accept(canvas);
        List<String> texts = new ArrayList<>();
        List<Area> taken = new ArrayList<>();
        for (Object drawable : canvas.drawables()) {
            if (drawable instanceof Text text) {
                int width = text.text().length() * Text.CELL_WIDTH * text.scale();
                int left = text.x()
                        - switch (text.align()) {
                            case LEFT -> 0;
                            case CENTER -> width / 2;
                            case RIGHT -> width;
                        };
                Area area = Area.of(left, text.y(), width, Text.CELL_HEIGHT * text.scale());
                assertThat(area.intersection(Area.of(0, 0, header.width(), header.height())))
                        .as(text.text())
                        .isEqualTo(area);
                assertThat(taken)
                        .as(text.text())
                        .allMatch(other -> other.intersection(area).isEmpty());
                taken.add(area);
                texts.add(text.text().strip());
            }
        }
        return texts;
    }

    @ParameterizedTest
    @CsvSource({
        "128, 120, 120 FUEL L2 ♥3",
        "128, 1234567, 1234567 L2 ♥3",
        "128, 123456789012, 123456789012 ♥3",
        "320, 120, 120 BEST 120 FUEL L2 ♥3",
        "320, 123456789012, 123456789012 FUEL L2 ♥3"
    })
    void theStatusBarShowsWhatFits(int width, long score, String shown) {
        GameTester.of(plugin);
        Game game = Game.playing(plugin);
        game.setScore(score);
        Header header = screen(width, 128);
        StatusBar bar = new StatusBar(header);
        bar.setNote("FUEL", Color.WHITE);

        assertThat(String.join(" ", texts(header, canvas -> bar.draw(canvas, game, 2, 3))))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"128, 128, false", "320, 192, true", "256, 240, true"})
    void theReadyScreenShowsWhatFits(int width, int height, boolean controls) {
        Header header = screen(width, height);
        List<String> texts = texts(header, new ReadyScreen(header, Color.CYAN, "EASY", "HARD")::draw);

        assertThat(texts).contains("HARD", "PRESS START");
        assertThat(texts.contains("FIRE")).isEqualTo(controls);
    }

    @Test
    void aBannersTitleShrinksToFit() {
        Header header = screen(128, 128);
        Banner banner = new Banner("LEVEL CLEAR", "BONUS 100", Color.CYAN, 0, 60);

        assertThat(texts(header, canvas -> banner.draw(canvas, header, 30))).hasSize(2);
    }
}
