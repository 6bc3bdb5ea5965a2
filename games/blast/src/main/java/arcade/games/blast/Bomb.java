package arcade.games.blast;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import org.jspecify.annotations.Nullable;

/** A lit bomb. It counts as on its cell from the moment that it starts to move there. */
final class Bomb {
    static final int FUSE = 150;

    final int range;

    /** Whether its blast goes on through boxes. */
    final boolean drills;

    /** Who gets the credit. A bomb that is nobody's harms no monster. */
    final @Nullable Bomber owner;

    /** Whether it was a keg, and so is none of its owner's supply. */
    boolean keg;

    Cell cell;
    int due;

    /** How many blasts led to its own. */
    int chain;

    /** The way in which it has been kicked, until something stops it. */
    @Nullable
    Direction sliding;

    Cell origin;
    int departure;
    int arrival;

    Bomb(Cell cell, @Nullable Bomber owner, int range, boolean drills, int now) {
        this.cell = cell;
        this.owner = owner;
        this.range = range;
        this.drills = drills;
        due = now + FUSE;
        origin = cell;
        departure = now;
        arrival = now + Ground.BELT_PACE;
    }

    Bomb copy() {
        Bomb copy = new Bomb(cell, owner, range, drills, 0);
        copy.due = due;
        copy.sliding = sliding;
        copy.arrival = arrival;
        return copy;
    }

    void moveTo(Cell next, int now, int steps) {
        origin = cell;
        cell = next;
        departure = now;
        arrival = now + steps;
    }
}
