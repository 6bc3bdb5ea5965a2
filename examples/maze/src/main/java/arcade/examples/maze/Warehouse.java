package arcade.examples.maze;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Walker;
import java.util.Map;
import java.util.function.Predicate;

/** The rules: push boxes to cut the hostile off before it catches you. */
final class Warehouse {
    enum Tile {
        FLOOR,
        BRICK,
        BOX,
        PLAYER,
        HOSTILE
    }

    final Maze<Tile> maze;
    final Walker player;
    final Walker hostile;
    private final Predicate<Cell> clear;

    Warehouse(String map) {
        maze = Maze.parse(
                map, Map.of('.', Tile.FLOOR, '#', Tile.BRICK, 'o', Tile.BOX, 'P', Tile.PLAYER, 'H', Tile.HOSTILE));
        clear = maze.isNot(Tile.BRICK, Tile.BOX);
        player = Walker.cellByCell(maze, maze.find(Tile.PLAYER), 8, clear.or(this::canPush));
        hostile = Walker.smooth(maze, maze.find(Tile.HOSTILE), 2, clear);
    }

    void step() {
        player.step(cell -> {
            if (maze.get(cell) == Tile.BOX) {
                maze.set(cell.next(player.facing()), Tile.BOX);
                maze.set(cell, Tile.FLOOR);
            }
            // One move for each order, so that a tap is one cell.
            player.stop();
        });
        if (!hostile.isMoving()) {
            chase(hostile.cell());
        }
        hostile.step(this::chase);
    }

    private boolean canPush(Cell box) {
        Cell from = player.cell();
        Cell to = new Cell(2 * box.column() - from.column(), 2 * box.row() - from.row());
        return maze.get(box) == Tile.BOX && clear.test(to) && !to.equals(hostile.cell()) && !to.equals(hostile.ahead());
    }

    private void chase(Cell from) {
        maze.routesTo(player.cell(), clear).directionFrom(from).ifPresent(hostile::steer);
    }

    boolean isCaught() {
        return hostile.nearestCell().equals(player.cell());
    }

    boolean isWon() {
        return !maze.region(hostile.cell(), clear).contains(player.cell());
    }

    /** Returns how many cells the player can still walk to. */
    int freedom() {
        return maze.region(player.cell(), clear).size();
    }
}
