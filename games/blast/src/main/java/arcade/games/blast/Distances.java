package arcade.games.blast;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Routes;
import java.util.List;

/** How far cells are from each other round an arena's bricks, as if there were no boxes. */
final class Distances {
    private final Maze<Block> blocks;

    /** For each cell that has been asked about, the distance to every other. */
    private final int[][] tables = new int[Grid.SIZE][0];

    Distances(Maze<Block> blocks) {
        this.blocks = blocks;
    }

    /** Returns the moves from a cell to the nearest of some others. */
    int toNearest(List<Cell> others, Cell cell) {
        int nearest = Grid.COLUMNS + Grid.ROWS;
        for (int i = 0; i < others.size(); i++) {
            nearest = Math.min(nearest, between(others.get(i), cell));
        }
        return nearest;
    }

    int between(Cell from, Cell to) {
        int[] table = tables[Grid.index(from)];
        if (table.length == 0) {
            table = new int[Grid.SIZE];
            Routes routes = blocks.routesTo(from, cell -> blocks.get(cell) != Block.BRICK);
            for (Cell cell : routes.cells()) {
                table[Grid.index(cell)] = routes.distanceFrom(cell);
            }
            tables[Grid.index(from)] = table;
        }
        return table[Grid.index(to)];
    }
}
