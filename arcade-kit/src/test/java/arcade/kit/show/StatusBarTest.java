package arcade.kit.show;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.GameMode;
import arcade.api.GameMode.Judging;
import arcade.api.Header;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.testing.GameTester;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusBarTest {
    /** Starts with the score in its storage, and draws a wide bar and a narrow one. */
    static final class Golf extends Game {
        @Override
        public Header getHeader() {
            return Header.game(MAGIC, "golf", "Golf")
                    .withMode(GameMode.of("points", "Points"))
                    .withMode(GameMode.of("strokes", "Strokes").withJudging(Judging.LOWEST_SCORE))
                    .withMode(GameMode.of("match", "Match").withJudging(Judging.WINNER))
                    .withMode(GameMode.of("practice", "Practice").withJudging(Judging.NONE));
        }

        @Override
        protected void start() {
            setScore(Long.parseLong(context().storage().get("score").orElse("0")));
        }

        @Override
        protected void draw(Canvas canvas) {
            new StatusBar(getHeader()).draw(canvas, this, 0, 0);
            new StatusBar(getHeader().withScreen(320, 192)).draw(canvas, this, 0, 0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "points, , SCORE |000050|BEST |000050|50|BEST |50",
        "points, 70, SCORE |000050|BEST |000070|50|BEST |70",
        "strokes, 40, SCORE |000050|BEST |000040|50|BEST |40",
        "strokes, 70, SCORE |000050|BEST |000070|50|BEST |70",
        "strokes, , SCORE |000050|50",
        "match, , SCORE |000050|50",
        "practice, , SCORE |000050|50"
    })
    void theBestScoreFollowsTheModesJudging(String mode, Long best, String shown) {
        try (GameTester game = GameTester.of(new Golf())) {
            game.restart(
                    1, mode, 1, best == null ? OptionalLong.empty() : OptionalLong.of(best), Map.of("score", "50"));

            assertThat(String.join("|", game.step().texts())).isEqualTo(shown);
        }
    }
}
