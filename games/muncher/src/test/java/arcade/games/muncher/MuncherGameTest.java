package arcade.games.muncher;

import static arcade.games.testing.GameChecks.MINUTE;
import static arcade.kit.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Walker;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MuncherGameTest {
    private final MuncherGame plugin = new MuncherGame();
    private final GameTester game = GameTester.of(plugin);

    private MuncherGame run() {
        return Game.playing(plugin);
    }

    private void haunt(int players) {
        game.restart(1, MuncherGame.HAUNT, players).stepUntil(() -> run().isRunning(), MINUTE);
    }

    @Test
    void threeCatchesEndTheGame() {
        game.stepUntil(game::isOver, 5 * MINUTE);

        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(path -> path.equals(Sounds.CAUGHT) || path.equals(Jingles.GAME_OVER))
                .containsExactly(Sounds.CAUGHT, Sounds.CAUGHT, Sounds.CAUGHT, Jingles.GAME_OVER);
    }

    @Test
    void aCatchKeepsTheFoodEaten() {
        Hunt first = run().hunt();
        int whole = first.board().foodLeft();
        game.stepUntil(() -> !run().hunt().equals(first), 2 * MINUTE);

        assertThat(run().lives()).isEqualTo(MuncherGame.LIVES - 1);
        assertThat(run().hunt().board().foodLeft()).isLessThan(whole);
    }

    @Test
    void aTapBeforeTheStartChoosesTheFirstMove() {
        game.tap(Button.RIGHT).stepUntil(run()::isRunning, MINUTE);

        assertThat(run().hunt().muncher().walker().facing()).isEqualTo(Direction.RIGHT);
    }

    @Test
    void pointsEarnLivesUpToTheCap() {
        for (int i = 0; i < 10; i++) {
            run().mode().earn(20_000);
        }

        assertThat(run().lives()).isEqualTo(MuncherGame.MAX_LIVES);
    }

    @Test
    void theBotEatsTheWholeHouseSeesTheDawnAndGoesOn() {
        BotRun<MuncherGame> bot = BotRun.unseen(new MuncherGame(), MuncherBot::new, 2, MuncherGame.CLASSIC, 1);
        bot.playUntil(g -> g.mode().isDawn(), 40 * MINUTE);
        assertThat(bot.game().mode().isDawn()).isTrue();

        bot.playUntil(MuncherGame::isRunning, 41 * MINUTE);
        assertThat(bot.game().level()).isEqualTo(Room.ALL.size() + 1);
    }

    @Test
    void everyRoomDrawsWithNothingMissing() {
        while (run().level() < Room.ALL.size()) {
            run().levelUp();
            run().mode().start();
            run().hunt().prize().appear();
            game.step().pixels();
        }

        assertThat(game.problems()).isEmpty();
    }

    @Test
    void aFriendSteersTheirOwnGhostWhichCanTurnBackAndStopsAtWalls() {
        haunt(2);
        Walker ghost = run().hunt().ghosts().get(0).walker();
        game.tap(Button.LEFT, 2).step(SECOND / 3).tap(Button.RIGHT, 2).step(3 * SECOND);

        assertThat(run().hunt().ghosts()).extracting(Ghost::player).containsExactly(2, 0, 0);
        assertThat(ghost.cell()).isEqualTo(new Cell(22, 9));
        assertThat(run().hunt().muncher().walker().facing()).isEqualTo(Direction.LEFT);
    }

    @Test
    void aCatchPaysTheGhostsPlayerAndPassesTheMuncherOn() {
        haunt(4);
        Hunt first = run().hunt();
        first.ghosts().get(0).walker().place(first.muncher().cell(), Direction.UP);
        game.stepUntil(() -> !run().hunt().equals(first), MINUTE);

        assertThat(run().pointsOf(2)).isEqualTo(Haunt.CATCH_POINTS);
        assertThat(run().mode().muncherPlayer()).isEqualTo(2);
        assertThat(run().hunt().ghosts()).extracting(Ghost::player).containsExactly(1, 3, 4);
    }

    @Test
    void lastingATurnPaysABonusAndEqualPointsAreADraw() {
        BotRun<MuncherGame> idle = BotRun.unseen(plugin, player -> g -> Set.of(), 1, MuncherGame.HAUNT, 4);
        idle.playUntil(g -> false, 10 * MINUTE);

        assertThat(idle.tester().standings()).hasValueSatisfying(standings -> {
            for (int player = 1; player <= 4; player++) {
                assertThat(standings.score(player)).isGreaterThanOrEqualTo(2L * Haunt.ESCAPE_POINTS);
                assertThat(standings.hasWon(player)).isFalse();
            }
        });
    }
}
