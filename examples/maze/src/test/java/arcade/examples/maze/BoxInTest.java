package arcade.examples.maze;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.examples.maze.Warehouse.Tile;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class BoxInTest {
    private final BoxIn plugin = new BoxIn();
    private final GameTester game = GameTester.of(plugin);
    private final Warehouse warehouse = Game.playing(plugin).warehouse;

    private void walk(Button button, int cells) {
        for (int i = 0; i < cells; i++) {
            game.tap(button).step(7);
        }
    }

    @Test
    void theHostileCatchesAPlayerWhoStandsStill() {
        game.stepUntil(game::isOver, 20 * Game.SECOND);

        assertThat(warehouse.isCaught()).isTrue();
        assertThat(game.score()).isZero();
        assertThat(game.problems()).isEmpty();
    }

    @Test
    void aTapIsOneCellAndAHeldButtonKeepsWalking() {
        game.press(Button.LEFT).step(9).release(Button.LEFT).step(20);
        assertThat(warehouse.player.cell()).isEqualTo(new Cell(13, 9));

        game.press(Button.LEFT).step(120);
        assertThat(warehouse.player.cell()).isEqualTo(new Cell(1, 9));
    }

    @Test
    void blockingTheHostilesDoorWinsTheRestOfTheFloor() {
        walk(Button.DOWN, 1);
        walk(Button.RIGHT, 8);
        walk(Button.UP, 3);

        assertThat(game.isOver()).isTrue();
        assertThat(warehouse.maze.get(22, 6)).isEqualTo(Tile.BOX);
        assertThat(game.score()).isEqualTo(warehouse.freedom()).isGreaterThan(150);
    }

    @Test
    void aBoxStopsAtAnotherBox() {
        Warehouse small = new Warehouse("#########\n#Po.o..H#\n#########");
        small.player.steer(Direction.RIGHT);
        for (int i = 0; i < 30; i++) {
            small.step();
        }

        assertThat(small.player.cell()).isEqualTo(new Cell(2, 1));
        assertThat(small.maze.findAll(Tile.BOX)).containsExactly(new Cell(3, 1), new Cell(4, 1));
    }
}
