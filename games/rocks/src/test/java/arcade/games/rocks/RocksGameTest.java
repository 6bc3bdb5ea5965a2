package arcade.games.rocks;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.games.testing.Bot;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class RocksGameTest {
    private static BotRun<RocksGame> run(IntFunction<Bot<RocksGame>> bots, long seed, String mode, int players) {
        return BotRun.unseen(new RocksGame(), bots, seed, mode, players);
    }

    @Test
    void threeWrecksEndTheGame() {
        GameTester game = GameTester.of(new RocksGame());
        game.stepUntil(game::isOver, 10 * MINUTE);

        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(path -> path.equals(Sounds.WRECK) || path.equals(Jingles.GAME_OVER))
                .containsExactly(Sounds.WRECK, Sounds.WRECK, Sounds.WRECK, Jingles.GAME_OVER);
    }

    @Test
    void aTerminalsTapsAloneClearFiveLevels() {
        assertThat(run(RocksBot::tapping, 1, "voyage", 1)
                        .playUntil(game -> game.level() == 6, 10 * MINUTE)
                        .game()
                        .level())
                .isEqualTo(6);
    }

    @Test
    void aimingBeatsTheMothershipAndHoldingRightAndFireNeverGetsHalfAsFar() {
        BotRun<RocksGame> bot = run(RocksBot::new, 1, "voyage", 1).playUntil(game -> game.level() == 11, 10 * MINUTE);
        assertThat(bot.game().level()).isEqualTo(11);
        assertThat(bot.game().lives()).isLessThanOrEqualTo(ClassicGame.MAX_LIVES);

        for (int seed = 1; seed <= 5; seed++) {
            BotRun<RocksGame> spinner = run(player -> game -> Set.of(Button.RIGHT, Button.A), seed, "voyage", 1);
            assertThat(spinner.playUntil(game -> false, 20 * MINUTE).game().level())
                    .isLessThan(5);
        }
    }

    @Test
    void aPartnerWithNoLifeToSpareComesBackWhenTheLevelIsCleared() {
        BotRun<RocksGame> run = run(player -> player == 1 ? new RocksBot(1) : game -> Set.of(), 1, "voyage", 2);
        RocksGame game = run.playUntil(now -> false, Ship.SHIELD_STEPS + 10).game();
        game.addLives(2 - game.lives());
        Ship partner = game.belt().ship(2).orElseThrow();
        new Bolt(0, 1).enter(game.belt().world(), partner.centerX(), partner.centerY());

        run.playUntil(now -> now.belt().isCleared(), 2 * MINUTE);
        assertThat(game.belt().ship(2)).isEmpty();
        assertThat(game.lives()).isOne();

        run.playUntil(now -> now.level() == 2, 3 * MINUTE);
        assertThat(game.belt().ship(2)).isPresent();
        assertThat(game.lives()).isEqualTo(2);
        assertThat(game.pointsOf(2)).isEqualTo(Voyage.LEVEL_BONUS / 2);
    }

    @Test
    void theComputerWinsADuelAgainstNobodyAndNoPlayerIsNamedTheWinner() {
        assertThat(run(player -> game -> Set.of(), 1, "duel", 1)
                        .playUntil(game -> false, 10 * MINUTE)
                        .tester()
                        .standings())
                .contains(Standings.of(0));
    }

    @Test
    void aRoundInWhichBothAreWreckedGoesToNeither() {
        BotRun<RocksGame> run = run(player -> game -> Set.of(), 1, "duel", 2);
        RocksGame game = run.playUntil(now -> false, Ship.SHIELD_STEPS + 10).game();
        for (Ship ship : game.belt().ships()) {
            ship.armor = 0;
            new Bolt(0, 1).enter(game.belt().world(), ship.centerX(), ship.centerY());
        }
        run.playUntil(now -> now.level() == 2, 10 * Game.SECOND);

        assertThat(game.level()).isEqualTo(2);
        assertThat(game.score()).isZero();
        assertThat(game.belt().ships()).hasSize(2).allMatch(ship -> ship.armor == Duel.ARMOR);
    }
}
