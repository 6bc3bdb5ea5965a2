package arcade.games.snake;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.maze.Direction;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class SnakeGameTest {
    private final SnakeGame plugin = new SnakeGame();
    private final GameTester game = GameTester.of(plugin);
    private final SnakeGame run = Game.playing(plugin);

    @Test
    void threeCrashesEndTheGame() {
        game.tap(Button.START).stepUntil(game::isOver, MINUTE);

        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(path -> path.equals(Sounds.CRASH) || path.equals(Jingles.GAME_OVER))
                .containsExactly(Sounds.CRASH, Sounds.CRASH, Sounds.CRASH, Jingles.GAME_OVER);
    }

    @Test
    void aLonePlayerMayUseEitherSetOfKeys() {
        game.tap(Button.START).tap(Button.UP, 2).step(2 * Game.SECOND);

        assertThat(run.garden().snakes()).extracting(Snake::heading).containsExactly(Direction.UP);
    }

    @Test
    void aDuelIsWonByThePlayerWhoHasLivesLeft() {
        game.tap(Button.DOWN).tap(Button.START);
        for (int round = 1; round <= SnakeGame.LIVES; round++) {
            int number = round;
            game.stepUntil(() -> run.level() == number, MINUTE).tap(Button.UP, 2);
        }
        game.stepUntil(() -> game.texts().contains("PLAYER 1 WINS"), MINUTE).stepUntil(game::isOver, MINUTE);

        assertThat(run.duel().lives(0)).isEqualTo(SnakeGame.LIVES);
        assertThat(game.texts()).as("the last frame").contains("PLAYER 1 WINS");
    }

    @Test
    void aDuelThatNobodyPlaysIsADraw() {
        game.tap(Button.DOWN).tap(Button.START).stepUntil(() -> game.texts().contains("A DRAW"), MINUTE);

        assertThat(run.duel().lives(0) + run.duel().lives(1)).isZero();
    }

    @Test
    void pointsInADuelAreEachPlayersOwnAndNeverAScore() {
        SnakeBot bot = new SnakeBot();
        // The bot steers green to an apple while pink circles on the spot.
        game.tap(Button.DOWN).tap(Button.START);
        for (int step = 0; step < MINUTE && run.garden().eaten() == 0; step++) {
            Direction pink = run.garden().snakes().get(1).heading();
            Button turn = switch (pink) {
                case LEFT -> Button.UP;
                case UP -> Button.RIGHT;
                case RIGHT -> Button.DOWN;
                case DOWN -> Button.LEFT;
            };
            bot.buttons(run).forEach(button -> game.press(button).release(button));
            game.tap(turn, 2);
        }

        assertThat(game.texts()).containsSubsequence("P1 ", "000010", "P2 ", "000000");
        assertThat(game.score()).isZero();
    }

    @Test
    void aCrashKeepsTheApplesEaten() {
        BotRun<SnakeGame> bot = new BotRun<>(new SnakeGame(), new SnakeBot(), 1);
        Garden first =
                bot.playUntil(g -> g.garden().eaten() == 4, MINUTE).game().garden();
        bot.tester().stepUntil(() -> !bot.game().garden().equals(first), MINUTE);

        assertThat(bot.game().lives()).isEqualTo(2);
        assertThat(bot.game().garden().eaten()).isEqualTo(first.eaten()).isGreaterThanOrEqualTo(4);
    }

    @Test
    void everyLevelCanBeClearedAndEverySecondOneGivesALife() {
        BotRun<SnakeGame> bot = new BotRun<>(new SnakeGame(), new SnakeBot(), 1);
        bot.playUntil(g -> g.level() > Level.ALL.size(), 10 * MINUTE);

        long crashes = bot.tester().takeSounds().stream()
                .filter(Sound.play(Sounds.CRASH)::equals)
                .count();
        assertThat(bot.game().level()).isEqualTo(7);
        assertThat(bot.game().lives() + crashes).isEqualTo(SnakeGame.LIVES + 3);
        assertThat(bot.tester().problems()).isEmpty();
    }
}
