package arcade.kit.show;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Color;
import arcade.api.Header;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class CaptionTest {
    public static final class Captioned extends Game {
        private final Caption caption = new Caption(this, 48);

        @Override
        public Header getHeader() {
            return Header.game(MAGIC, "captioned", "Captioned");
        }

        @Override
        protected void start() {
            caption.show("LEVEL 1", "MIND THE GAP", Color.CYAN);
            after(Caption.STEPS / 2, () -> caption.show("CLEAR!", "BONUS 5", Color.LIME));
        }

        @Override
        protected void draw(Canvas canvas) {
            caption.draw(canvas);
        }
    }

    @Test
    void laterWordsReplaceEarlierOnesAndGetTheirFullTime() {
        GameTester game = GameTester.of(new Captioned());

        assertThat(game.step().texts()).containsExactly("LEVEL 1", "MIND THE GAP");
        assertThat(game.step(Caption.STEPS).texts()).containsExactly("CLEAR!", "BONUS 5");
        assertThat(game.step(Caption.STEPS / 2).texts()).isEmpty();
    }
}
