package arcade.games.muncher;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Walker;

/** The player's creature, which forgives a turn that is asked for early or a little late. */
final class Muncher {
    /** How far past a corner, in cells, a turn still takes it. */
    private static final double GRACE = 0.4;

    private final Walker walker;

    Muncher(Maze<Tile> maze) {
        Cell start = maze.find(Tile.START);
        walker = Walker.smooth(maze, start, 0, cell -> maze.get(cell).isCorridor());
        walker.place(start, Direction.LEFT);
        walker.steer(Direction.LEFT);
    }

    /** Turns at the first chance, unless another turn is asked for before then. */
    void steer(Direction way) {
        boolean sideways = way != walker.facing() && way != walker.facing().opposite();
        if (sideways && walker.progress() <= GRACE && walker.canGo(way)) {
            walker.place(walker.cell(), way);
        }
        walker.steer(way);
    }

    Walker walker() {
        return walker;
    }

    Cell cell() {
        return walker.nearestCell();
    }
}
