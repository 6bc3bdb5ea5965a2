package arcade.games.snake;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;

/** Beetles that walk to and fro. They turn back at anything, so only a snake that runs into one is hurt. */
final class Beetles implements Feature {
    /** The steps for a move. */
    static final int PACE = 16;

    /** A beetle, which has come to its cell in the last move unless it has only turned. */
    record Beetle(Cell cell, Direction facing, boolean moved) {}

    private final List<Beetle> beetles = new ArrayList<>();

    /** Takes the beetles' marks out of a maze. */
    Beetles(Maze<Ground> maze) {
        release(maze, Ground.BEETLE_ACROSS, Direction.RIGHT);
        release(maze, Ground.BEETLE_DOWN, Direction.DOWN);
    }

    private void release(Maze<Ground> maze, Ground mark, Direction facing) {
        for (Cell cell : maze.findAll(mark)) {
            beetles.add(new Beetle(cell, facing, false));
            maze.set(cell, Ground.GRASS);
        }
    }

    @Override
    public void step(Garden garden) {
        for (int i = 0; i < beetles.size() && garden.steps() % PACE == 0; i++) {
            Beetle beetle = beetles.get(i);
            Cell ahead = beetle.cell().next(beetle.facing());
            beetles.set(
                    i,
                    garden.isFree(ahead)
                            ? new Beetle(ahead, beetle.facing(), true)
                            : new Beetle(beetle.cell(), beetle.facing().opposite(), false));
        }
    }

    @Override
    public boolean occupies(Cell cell) {
        return dangers().contains(cell);
    }

    @Override
    public List<Cell> dangers() {
        List<Cell> cells = new ArrayList<>();
        for (Beetle beetle : beetles) {
            cells.add(beetle.cell());
        }
        return cells;
    }

    List<Beetle> all() {
        return beetles;
    }
}
