package arcade.examples.paddles;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Standings;
import arcade.kit.Game;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class PaddlesTest {
    private final Paddles plugin = new Paddles();
    private final GameTester game = GameTester.of(plugin);

    /** Has one player follow the ball while any other stands at the top. */
    private void follow(int player, int steps) {
        game.press(Button.UP, 3 - player);
        for (int i = 0; i < steps && !game.isOver(); i++) {
            Paddles now = Game.playing(plugin);
            game.tap(now.ballY < now.batY[player - 1] + 26 ? Button.UP : Button.DOWN, player);
        }
    }

    @Test
    void aRallyIsTheDefaultAndScoresEveryReturn() {
        follow(1, 1000);

        assertThat(game.score()).isGreaterThan(4);
        assertThat(game.problems()).isEmpty();
    }

    @Test
    void aMatchForTwoEndsWithItsWinner() {
        game.restart(1, "match", 2);
        follow(2, 20_000);

        assertThat(game.standings())
                .contains(Standings.of(0, Paddles.POINTS_TO_WIN).withWinner(2));
    }

    @Test
    void nobodyWinsIfTheComputerDoes() {
        game.restart(1, "match", 1).press(Button.UP).step(20_000);

        assertThat(game.standings().orElseThrow().hasWon(1)).isFalse();
    }
}
