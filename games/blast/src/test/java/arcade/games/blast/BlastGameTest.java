package arcade.games.blast;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.api.Standings;
import arcade.games.testing.BotRun;
import arcade.games.testing.GameChecks;
import arcade.kit.Game;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BlastGameTest {
    private static final int MINUTE = GameChecks.MINUTE;

    private static BotRun<BlastGame> idle(String mode, int players) {
        return BotRun.unseen(new BlastGame(), player -> game -> Set.of(), 1, mode, players)
                .playUntil(game -> game.mode().phase() == Mode.Phase.PLAY, MINUTE);
    }

    private static List<Bomber> bombers(BotRun<BlastGame> run) {
        return run.game().mode().board().bombers;
    }

    /** Knocks out the bombers of some seats, and waits for the next round or the end. */
    private static void finishRound(BotRun<BlastGame> run, int... losers) {
        Board board = run.game().mode().board();
        IntStream.of(losers).forEach(seat -> board.bombers.get(seat).knockOut());
        run.playUntil(game -> game.mode().board() != board && game.mode().phase() == Mode.Phase.PLAY, 9 * MINUTE);
    }

    private static void clearLevel(BotRun<BlastGame> run) {
        run.game()
                .mode()
                .board()
                .monsters
                .forEach(monster -> monster.kill(bombers(run).get(0)));
        finishRound(run);
    }

    @Test
    void threeRoundsInThreeArenasWinTheMatchAgainstRivalsThatImprove() {
        BotRun<BlastGame> run = idle("battle", 2);
        Battle battle = (Battle) run.game().mode();
        List<Arena> arenas = new ArrayList<>();

        for (Skill skill : List.of(Skill.EASY, Skill.FAIR, Skill.HARD)) {
            assertThat(battle.skill()).isEqualTo(skill);
            arenas.add(battle.board().arena);
            finishRound(run, 0, 2, 3);
        }

        assertThat(arenas).doesNotHaveDuplicates();
        assertThat(run.tester().standings()).contains(Standings.of(0, 3).withWinner(2));
    }

    @Test
    void aMatchOfDrawnRoundsEndsWithNoWinner() {
        BotRun<BlastGame> run = idle("battle", 4);
        for (int round = 0; round < 9; round++) {
            finishRound(run, 0, 1, 2, 3);
        }

        assertThat(run.tester().standings()).contains(Standings.of(0, 0, 0, 0));
    }

    @Test
    void theWallClosesAtOnceWhenOnlyTheComputerIsLeft() {
        BotRun<BlastGame> run = idle("battle", 1);
        bombers(run).get(0).knockOut();

        run.playUntil(game -> game.mode().phase() == Mode.Phase.OUTRO, 2 * MINUTE);

        assertThat(run.game().mode().board().now()).isLessThan(25 * Game.SECOND);
        assertThat(bombers(run).get(0).state()).isEqualTo(Bomber.State.GHOST);
    }

    @Test
    void whoeverFallsOnTheLastSharedLifeIsAGhostUntilThereIsAnother() {
        BotRun<BlastGame> run = idle("hunt", 2);
        Bomber second = bombers(run).get(1);
        run.game().addLives(1 - run.game().lives());

        second.knockOut();
        run.tester().step(Game.SECOND);
        assertThat(second.state()).isEqualTo(Bomber.State.GHOST);

        run.game().addLives(1);
        run.tester().step();
        assertThat(second.isAlive()).isTrue();
        assertThat(run.game().lives()).isEqualTo(1);
    }

    @Test
    void killsInOneBlastDoubleTheirPoints() {
        BotRun<BlastGame> run = idle("hunt", 1);
        run.game()
                .mode()
                .board()
                .monsters
                .forEach(slime -> slime.kill(bombers(run).get(0)));

        run.tester().step();

        assertThat(run.game().score()).isEqualTo(100 + 200 + 400 + Hunt.SECONDS * Hunt.SECOND_POINTS);
    }

    @Test
    void aLevelGivesALifeOnlyIfNobodyFell() {
        BotRun<BlastGame> run = idle("hunt", 1);
        clearLevel(run);
        assertThat(run.game().lives()).isEqualTo(4);

        bombers(run).get(0).knockOut();
        run.tester().step(Game.SECOND);
        clearLevel(run);
        assertThat(run.game().level()).isEqualTo(3);
        assertThat(run.game().lives()).isEqualTo(3);
    }

    @Test
    void eachLevelBringsANewMonsterOrANewThingInTheMaze() {
        Set<Enum<?>> met = new HashSet<>();
        for (Level level : Level.ALL) {
            int before = met.size();
            Maze<Block> blocks = level.arena().blocks(0, SeededRandom.of(1));
            met.addAll(level.monsters());
            Grid.CELLS.forEach(cell -> met.addAll(List.of(level.arena().ground(cell), blocks.get(cell))));
            assertThat(met).as(level.name()).hasSizeGreaterThan(before);
        }
    }

    @Test
    void aBotWhoseLivesAreToppedUpBeatsTheKingAndSeesTheEnding() {
        BotRun<BlastGame> run = BotRun.unseen(new BlastGame(), BlastBot::new, 1, "hunt", 1);

        run.playUntil(
                game -> {
                    game.addLives(1);
                    return false;
                },
                30 * MINUTE);

        assertThat(((Hunt) run.game().mode()).cleared()).isEqualTo(Level.ALL.size());
        assertThat(run.tester().isOver()).isTrue();
    }

    @Test
    void thePodiumNamesTheWinner() {
        BotRun<BlastGame> run = new BotRun<>(new BlastGame(), player -> game -> Set.of(), 1, "battle", 4)
                .playUntil(game -> game.mode().phase() == Mode.Phase.PLAY, MINUTE);
        for (int round = 0; round < Battle.ROUNDS_TO_WIN; round++) {
            finishRound(run, 0, 1, 3);
        }

        assertThat(run.tester().texts()).contains("FROG WINS!", "PLAYER 3");
        assertThat(run.tester().problems()).isEmpty();
    }
}
