package arcade.games.snake;

import arcade.kit.maze.Cell;
import java.util.List;

/** Something in a {@link Garden} that has rules of its own. */
interface Feature {
    /** Is called in each step, before the snakes move. */
    default void step(Garden garden) {}

    /** Is called when a snake has eaten an apple. */
    default void appleEaten(Garden garden, Snake snake) {}

    /** Is called when a snake's head has come safely to a new cell. */
    default void entered(Garden garden, Snake snake) {}

    /** Says whether it is on a cell, so that nothing else may appear there. */
    default boolean occupies(Cell cell) {
        return false;
    }

    /** Returns the cells on which it would wreck a snake. */
    default List<Cell> dangers() {
        return List.of();
    }
}
