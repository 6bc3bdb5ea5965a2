package arcade.games.rocks;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.show.Jingles;
import arcade.kit.show.ReadyScreen;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class RocksGameTest {
    @Test
    void nothingCanBeLostBehindTheReadyScreen() {
        RocksGame plugin = new RocksGame();
        GameTester.of(plugin).step(ReadyScreen.PATIENCE - 1);

        assertThat(Game.playing(plugin).belt().ship()).isEmpty();
        assertThat(Game.playing(plugin).world().count(Saucer.class)).isZero();
    }

    @Test
    void threeWrecksEndTheGame() {
        GameTester game = GameTester.of(new RocksGame());
        game.tap(Button.START).stepUntil(game::isOver, 10 * MINUTE);

        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(path -> path.equals(Sounds.WRECK) || path.equals(Jingles.GAME_OVER))
                .containsExactly(Sounds.WRECK, Sounds.WRECK, Sounds.WRECK, Jingles.GAME_OVER);
    }

    @Test
    void tapsAloneClearThreeLevelsWhichGivesALife() {
        BotRun<RocksGame> bot = new BotRun<>(new RocksGame(), new RocksBot(), 1);
        bot.playUntil(game -> game.level() == 4, 10 * MINUTE);
        long wrecks = bot.tester().takeSounds().stream()
                .filter(sound -> sound.path().equals(Sounds.WRECK))
                .count();

        assertThat(bot.game().level()).isEqualTo(4);
        assertThat(bot.game().lives() + wrecks).isEqualTo(RocksGame.LIVES + 1);
    }

    @Test
    void tapsThatArriveInOneStepAllCount() {
        RocksGame plugin = new RocksGame();
        GameTester game = GameTester.of(plugin).tap(Button.START).step();
        for (int i = 0; i < 4; i++) {
            game.press(Button.RIGHT).release(Button.RIGHT);
        }
        game.step(30);

        assertThat(Game.playing(plugin).belt().ship().orElseThrow().helm.heading())
                .isEqualTo(360);
    }
}
