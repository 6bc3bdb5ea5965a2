package arcade.games.blast;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A board without boxes, on which a test moves the first bomber while any others stand. */
final class BoardFixture {
    final Board board;
    final Bomber bomber;

    BoardFixture() {
        this(Arena.GARDEN, 0, 0);
    }

    BoardFixture(Arena arena, int column, int row) {
        board = new Board(arena, 0, SeededRandom.of(1));
        bomber = board.add(new Loadout());
        bomber.walker.place(new Cell(column, row), Direction.DOWN);
    }

    BoardFixture step(Intent intent) {
        List<Intent> intents = new ArrayList<>(Collections.nCopies(board.bombers.size(), Intent.NONE));
        intents.set(0, intent);
        board.step(intents);
        return this;
    }

    BoardFixture pass(int steps) {
        for (int i = 0; i < steps; i++) {
            step(Intent.NONE);
        }
        return this;
    }

    /** Presses a direction, and holds it for so many steps. */
    BoardFixture hold(Direction way, int steps) {
        for (int i = 0; i < steps; i++) {
            step(new Intent(i == 0 ? List.of(way) : List.of(), List.of(way), false));
        }
        return this;
    }

    /** Lays one of the bomber's bombs, wherever the bomber is. */
    Bomb lay(int column, int row) {
        Bomb bomb = bomber.bombAt(new Cell(column, row));
        assertThat(board.blasts.lay(bomb)).isTrue();
        return bomb;
    }

    BoardFixture put(Block block, int column, int row) {
        board.blasts.blocks.set(new Cell(column, row), block);
        return this;
    }

    List<Cell> flames() {
        return Grid.CELLS.stream()
                .filter(cell -> board.blasts.flameAt(cell) != null)
                .toList();
    }
}
