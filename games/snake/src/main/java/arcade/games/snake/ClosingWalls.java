package arcade.games.snake;

import static arcade.kit.Game.SECOND;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;

/** Ends a long duel: ring after ring of the garden gives warning and turns to wall. */
final class ClosingWalls implements Feature {
    /** The step of the first warning. */
    static final int START = 20 * SECOND;

    static final int RING_STEPS = 4 * SECOND;
    static final int WARNING_STEPS = 2 * SECOND;

    @Override
    public void step(Garden garden) {
        int since = garden.steps() - START;
        if (since >= 0 && since % RING_STEPS == 0) {
            cover(garden, 1 + since / RING_STEPS, Ground.WARNING, GameEvent.Kind.WARNED);
        } else if (since >= 0 && since % RING_STEPS == WARNING_STEPS) {
            cover(garden, 1 + since / RING_STEPS, Ground.WALL, GameEvent.Kind.CLOSED);
        }
    }

    /** Covers all that is open up to a ring, which is counted from the edge. */
    private static void cover(Garden garden, int ring, Ground ground, GameEvent.Kind kind) {
        Maze<Ground> maze = garden.maze();
        for (int row = 0; row < maze.rows(); row++) {
            for (int column = 0; column < maze.columns(); column++) {
                int depth =
                        Math.min(Math.min(column, maze.columns() - 1 - column), Math.min(row, maze.rows() - 1 - row));
                if (depth <= ring && maze.get(column, row) != Ground.WALL) {
                    maze.set(new Cell(column, row), ground);
                }
            }
        }
        Cell apple = garden.apple();
        if (apple != null && maze.get(apple) != Ground.GRASS) {
            garden.moveApple();
        }
        garden.report(new GameEvent(kind, new Cell(maze.columns() / 2, maze.rows() / 2)));
    }
}
