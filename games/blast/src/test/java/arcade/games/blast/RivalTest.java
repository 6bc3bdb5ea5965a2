package arcade.games.blast;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;

class RivalTest {
    private static void play(BoardFixture fixture, Skill skill, int steps) {
        Rival rival = new Rival(fixture.bomber, skill, 1);
        for (int i = 0; i < steps; i++) {
            fixture.step(rival.play());
        }
    }

    @Test
    void aloneItClearsBoxesAndNeverBombsItself() {
        for (Arena arena : List.of(Arena.GARDEN, Arena.DEPOT, Arena.FOUNDRY, Arena.GLACIER, Arena.CRYPT)) {
            BoardFixture fixture = new BoardFixture(arena, 0, 0);
            List<Cell> boxes = arena.blocks(70, SeededRandom.of(1)).findAll(Block.BOX);
            boxes.forEach(cell -> fixture.put(Block.BOX, cell.column(), cell.row()));

            play(fixture, Skill.HARD, 60 * Game.SECOND);

            assertThat(fixture.bomber.isAlive()).as("alive in %s", arena).isTrue();
            assertThat(fixture.board.blasts.blocks.count(Block.BOX)).isLessThan(boxes.size() - 15);
        }
    }

    @Test
    void itCrossesTheMazeToBombSomeoneWhoStandsStill() {
        BoardFixture fixture = new BoardFixture();
        Bomber idle = fixture.board.add(new Loadout());

        play(fixture, Skill.EASY, 45 * Game.SECOND);

        assertThat(fixture.board.livingBombers()).contains(fixture.bomber).doesNotContain(idle);
    }

    @Test
    void itLaysNoBombThatItCouldNotEscape() {
        BoardFixture fixture = new BoardFixture().put(Block.BOX, 2, 0).put(Block.BOX, 0, 1);

        play(fixture, Skill.HARD, 10 * Game.SECOND);

        assertThat(fixture.board.takeEvents()).isEmpty();
    }
}
