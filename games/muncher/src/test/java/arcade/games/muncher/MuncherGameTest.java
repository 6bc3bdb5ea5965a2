package arcade.games.muncher;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.maze.Direction;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import java.util.List;
import org.junit.jupiter.api.Test;

class MuncherGameTest {
    private final MuncherGame plugin = new MuncherGame();
    private final GameTester game = GameTester.of(plugin);
    private final MuncherGame run = Game.playing(plugin);

    @Test
    void threeCatchesEndTheGame() {
        game.tap(Button.START).stepUntil(game::isOver, 5 * MINUTE);

        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(path -> path.equals(Sounds.CAUGHT) || path.equals(Jingles.GAME_OVER))
                .containsExactly(Sounds.CAUGHT, Sounds.CAUGHT, Sounds.CAUGHT, Jingles.GAME_OVER);
    }

    @Test
    void aCatchKeepsTheFoodEaten() {
        Hunt first = run.hunt();
        int whole = first.foodLeft();
        game.tap(Button.START).stepUntil(() -> !run.hunt().equals(first), 2 * MINUTE);

        assertThat(run.lives()).isEqualTo(MuncherGame.LIVES - 1);
        assertThat(run.hunt().foodLeft()).isEqualTo(first.foodLeft()).isLessThan(whole);
    }

    @Test
    void aTapBeforeTheStartChoosesTheFirstMove() {
        game.tap(Button.START).tap(Button.RIGHT).stepUntil(run::isRunning, MINUTE);

        assertThat(run.hunt().muncher().walker().facing()).isEqualTo(Direction.RIGHT);
    }

    @Test
    void everyRoomCanBeClearedAndPointsEarnLives() {
        BotRun<MuncherGame> bot = new BotRun<>(new MuncherGame(), new MuncherBot(), 1);
        bot.playUntil(g -> g.level() > Room.ALL.size(), 15 * MINUTE);

        List<Sound> sounds = bot.tester().takeSounds();
        long catches = sounds.stream().filter(Sound.play(Sounds.CAUGHT)::equals).count();
        assertThat(bot.game().level()).isEqualTo(Room.ALL.size() + 1);
        assertThat(bot.game().lives() + catches).isGreaterThan(MuncherGame.LIVES);
        assertThat(bot.tester().problems()).isEmpty();
    }
}
