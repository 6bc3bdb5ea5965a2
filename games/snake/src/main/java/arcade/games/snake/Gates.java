package arcade.games.snake;

import static arcade.kit.Game.SECOND;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.List;

/** Two sets of gates that open by turns. One that is to close gives warning, and waits for a snake to pass. */
final class Gates implements Feature {
    static final int TURN_STEPS = 5 * SECOND;
    static final int WARNING_STEPS = 3 * SECOND / 2;

    private final List<List<Cell>> sets;

    Gates(Maze<Ground> maze) {
        sets = List.of(maze.findAll(Ground.GATE_OPEN), maze.findAll(Ground.GATE_SHUT));
    }

    @Override
    public void step(Garden garden) {
        int open = garden.steps() / TURN_STEPS % 2;
        int left = TURN_STEPS - garden.steps() % TURN_STEPS;
        for (Cell gate : sets.get(open)) {
            garden.maze().set(gate, left <= WARNING_STEPS ? Ground.WARNING : Ground.GATE_OPEN);
        }
        for (Cell gate : sets.get(1 - open)) {
            if (garden.maze().get(gate) == Ground.WARNING && garden.segmentsOn(gate) == 0) {
                garden.maze().set(gate, Ground.GATE_SHUT);
            }
        }
        if (left == TURN_STEPS) {
            garden.report(
                    new GameEvent(GameEvent.Kind.CLOSED, sets.get(1 - open).get(0)));
        }
    }
}
