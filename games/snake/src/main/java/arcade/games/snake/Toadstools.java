package arcade.games.snake;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.function.Predicate;

/** Toadstools that sprout with each apple: never near a head, and never where they would make a dead end. */
final class Toadstools implements Feature {
    static final int EACH_APPLE = 3;
    static final int CLEARANCE = 7;

    @Override
    public void appleEaten(Garden garden, Snake snake) {
        for (int i = 0; i < EACH_APPLE; i++) {
            Cell cell = garden.freeCell(place -> suits(garden, place));
            if (cell != null) {
                garden.maze().set(cell, Ground.TOADSTOOL);
                garden.report(new GameEvent(GameEvent.Kind.SPROUTED, cell));
            }
        }
    }

    private static boolean suits(Garden garden, Cell cell) {
        Predicate<Cell> grass = garden.maze().is(Ground.GRASS);
        boolean suits = true;
        for (Direction side : Direction.ALL) {
            suits &= grass.test(cell.next(side)) && grass.test(cell.next(side).next(side.turned(1)));
        }
        for (Snake snake : garden.snakes()) {
            suits &= snake.head().distanceTo(cell) >= CLEARANCE;
        }
        return suits;
    }
}
