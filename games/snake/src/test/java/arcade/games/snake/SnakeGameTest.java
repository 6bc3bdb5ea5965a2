package arcade.games.snake;

import static arcade.games.testing.GameChecks.MINUTE;
import static arcade.kit.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.games.testing.BotRun;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SnakeGameTest {
    private final SnakeGame plugin = new SnakeGame();
    private final GameTester game = GameTester.of(plugin);

    private static BotRun<SnakeGame> bot(String mode) {
        return BotRun.unseen(new SnakeGame(), SnakeBot::new, 1, mode, 1);
    }

    private static int eaten(SnakeGame run) {
        return ((Tour) run.mode()).eaten();
    }

    private List<String> crashesAndEndings() {
        return game.stepUntil(game::isOver, MINUTE).takeSounds().stream()
                .map(Sound::path)
                .filter(path -> path.equals(Sounds.CRASH) || path.equals(Jingles.GAME_OVER))
                .toList();
    }

    @Test
    void threeCrashesEndTheGardensAndOneTheClassicGame() {
        assertThat(crashesAndEndings()).containsExactly(Sounds.CRASH, Sounds.CRASH, Sounds.CRASH, Jingles.GAME_OVER);
        game.restart(1, "classic", 1);
        assertThat(crashesAndEndings()).containsExactly(Sounds.CRASH, Jingles.GAME_OVER);
    }

    @Test
    void aCrashKeepsTheApplesEaten() {
        BotRun<SnakeGame> bot = bot("gardens");
        Garden first = bot.playUntil(run -> eaten(run) == 4, MINUTE).game().garden();
        bot.tester().stepUntil(() -> !bot.game().garden().equals(first), MINUTE);

        assertThat(bot.game().lives()).isEqualTo(2);
        assertThat(eaten(bot.game())).isGreaterThanOrEqualTo(4);
    }

    @Test
    void allTenGardensCanBeClearedAndLivesStopAtTheCap() {
        Set<Integer> lives = new HashSet<>();
        BotRun<SnakeGame> bot = bot("gardens");
        bot.playUntil(
                run -> {
                    lives.add(run.lives());
                    return run.level() > Level.TOUR.size();
                },
                15 * MINUTE);

        assertThat(bot.game().level()).isEqualTo(11);
        assertThat(Collections.max(lives)).isEqualTo(ClassicGame.MAX_LIVES);
        assertThat(Tour.speed(31, 0)).isGreaterThan(Tour.speed(30, 0));
    }

    @Test
    void theClassicSnakeKeepsItsLengthFromLevelToLevel() {
        SnakeGame run =
                bot("classic").playUntil(now -> now.level() == 3, 5 * MINUTE).game();

        assertThat(run.garden().snakes().get(0).body().size()).isGreaterThan(19 * Classic.GROWTH);
    }

    @Test
    void aDuelGoesToTheFirstToWinThreeRounds() {
        game.restart(1, "friends", 2);
        while (!game.isOver() && !game.texts().contains("PLAYER 2 WINS!")) {
            game.tap(Button.DOWN, 1).step();
        }

        assertThat(game.stepUntil(game::isOver, MINUTE).standings())
                .contains(Standings.of(0, Duel.ROUNDS_TO_WIN).withWinner(2));
    }

    @Test
    void snakesOfOneLengthThatCrashTogetherDrawTheRound() {
        game.restart(2, "friends", 2).stepUntil(() -> game.texts().contains("A DRAW"), 10 * SECOND);

        assertThat(game.texts()).containsSubsequence("P1 ", "· · ·", "P2 ", "· · ·");
    }

    @Test
    void theComputerFillsADuelAndBeatsSomeoneWhoDoesNothing() {
        game.restart(1, "duel", 1).step();
        assertThat(game.texts()).contains("P1 ", "GREEDY ", "HUNTER ", "WARY ");

        assertThat(game.stepUntil(game::isOver, 5 * MINUTE).standings()).contains(Standings.of(0));
    }
}
