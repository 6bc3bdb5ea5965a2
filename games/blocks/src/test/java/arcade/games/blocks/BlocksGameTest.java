package arcade.games.blocks;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Standings;
import arcade.games.testing.Bot;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class BlocksGameTest {
    private static BotRun<BlocksGame> run(String mode, Bot<BlocksGame> bot, long seed) {
        return new BotRun<>(new BlocksGame(), player -> bot, seed, mode, 1);
    }

    private static BotRun<BlocksGame> finished(String mode, Bot<BlocksGame> bot, long seed) {
        BotRun<BlocksGame> run = run(mode, bot, seed).playUntil(game -> false, 20 * MINUTE);
        assertThat(run.tester().isOver()).isTrue();
        assertThat(run.tester().problems()).isEmpty();
        return run;
    }

    private static Field field(BlocksGame game, int side) {
        return game.mode().fields().get(side);
    }

    @Test
    void theBotReachesTheMarathonsEnding() {
        BotRun<BlocksGame> run = run("marathon", new BlocksBot(1, 2), 1)
                .playUntil(game -> field(game, 0).lines() >= Marathon.LINES, 20 * MINUTE);

        assertThat(run.tester().step(Game.SECOND).texts()).contains("GOOD MORNING!", "150/150");
        assertThat(run.tester().stepUntil(run.tester()::isOver, MINUTE).score()).isGreaterThan(2 * Marathon.BONUS);
    }

    @Test
    void aSprintsScoreIsItsTimeSoThatAFasterBotWins() {
        BotRun<BlocksGame> fast = finished("sprint", new BlocksBot(1, 3), 1);
        BotRun<BlocksGame> slow = finished("sprint", new BlocksBot(1, 9), 1);

        assertThat(field(fast.game(), 0).lines()).isGreaterThanOrEqualTo(Sprint.LINES);
        assertThat(fast.tester().score())
                .isEqualTo((fast.tester().steps() - 3 * Mode.PAUSE + 1) * 1000L / Game.SECOND)
                .isLessThan(slow.tester().score());
    }

    @Test
    void aQuickBotBeatsTheComputerAndASlowOneLoses() {
        assertThat(finished("versus", new BlocksBot(1, 4), 1).tester().standings())
                .contains(Standings.of(2).withWinner(1));
        assertThat(finished("versus", new BlocksBot(1, 60), 1)
                        .tester()
                        .standings()
                        .orElseThrow()
                        .hasWon(1))
                .isFalse();
    }

    @Test
    void suddenDeathEndsARoundBetweenEquals() {
        BotRun<BlocksGame> run = run("versus", new BlocksBot(1, 24), 1)
                .playUntil(game -> game.steps() > MINUTE && !game.mode().isRunning(), 20 * MINUTE);

        assertThat(run.tester().steps()).isBetween((long) Versus.SUDDEN_DEATH, 2L * Versus.SUDDEN_DEATH);
    }

    @Test
    void twoPeopleGetTheSamePiecesAndTheOneWhoTopsOutLoses() {
        BlocksGame plugin = new BlocksGame();
        GameTester game = GameTester.of(plugin).restart(1, "versus", 2);
        assertThat(field(Game.playing(plugin), 0).preview())
                .isEqualTo(field(Game.playing(plugin), 1).preview());

        game.press(Button.DOWN).stepUntil(game::isOver, 5 * MINUTE);
        assertThat(game.standings()).contains(Standings.of(0, 2).withWinner(2));
    }

    @Test
    void aMatchThatNobodyPlaysEndsInADraw() {
        GameTester game = GameTester.of(new BlocksGame()).restart(1, "versus", 2);

        assertThat(game.stepUntil(game::isOver, 20 * MINUTE).standings()).contains(Standings.of(0, 0));
    }

    @Test
    void aTerminalsTapMovesOneColumnAndAHoldReachesTheWall() {
        BlocksGame plugin = new BlocksGame();
        GameTester game = GameTester.of(plugin).step(Mode.PAUSE + 1);
        Field field = field(Game.playing(plugin), 0);
        int column = field.piece().x();

        game.press(Button.LEFT).step(7).release(Button.LEFT).step();
        assertThat(field.piece().x()).isEqualTo(column - 1);
        game.press(Button.RIGHT).step(Game.SECOND / 3);
        assertThat(field.piece().cells()).extracting(Cell::x).contains(Well.WIDTH - 1);
    }
}
