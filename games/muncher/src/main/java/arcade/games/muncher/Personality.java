package arcade.games.muncher;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.List;

/** What sets the four ghosts apart: the cell that each makes for. */
enum Personality {
    /** Goes straight for the muncher, and speeds up when few dots are left. */
    HUNTER,
    /** Goes where the muncher is about to be. */
    AMBUSHER,
    /** Goes to the side of the muncher that is away from the first ghost. */
    FLANKER,
    /** Circles the fruit, or else the pellet nearest to the muncher, and attacks only at close range. */
    GUARD;

    static final List<Personality> ALL = List.of(values());

    private static final int AMBUSH_LEAD = 5;
    private static final int GUARD_RANGE = 6;

    /** Returns its goal in a chase, which may be in a wall or outside the maze. */
    Cell target(Cell own, Hunt hunt) {
        Cell prey = hunt.muncher().cell();
        return switch (this) {
            case HUNTER -> prey;
            case AMBUSHER -> prey.next(hunt.muncher().walker().facing(), AMBUSH_LEAD);
            case FLANKER -> {
                Cell first = hunt.ghosts().get(0).walker().nearestCell();
                yield new Cell(2 * prey.column() - first.column(), 2 * prey.row() - first.row());
            }
            case GUARD -> own.distanceTo(prey) <= GUARD_RANGE ? prey : treasure(prey, hunt);
        };
    }

    private static Cell treasure(Cell prey, Hunt hunt) {
        Cell nearest = null;
        for (Cell pellet : hunt.board().pellets()) {
            if (nearest == null || pellet.distanceTo(prey) < nearest.distanceTo(prey)) {
                nearest = pellet;
            }
        }
        if (hunt.prize().isOut()) {
            return hunt.prize().walker().nearestCell();
        }
        return nearest == null ? hunt.board().plate() : nearest;
    }

    /** Returns its goal while the ghosts scatter. */
    Cell corner(Maze<?> maze) {
        boolean right = this == HUNTER || this == FLANKER;
        boolean bottom = this == FLANKER || this == GUARD;
        return new Cell(right ? maze.columns() - 1 : 0, bottom ? maze.rows() - 1 : 0);
    }
}
