package arcade.examples.raycaster;

import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.Map;

/** The rules: find every gem before the torch burns out. Each gem feeds it. Distances are in cells. */
final class Crypt {
    enum Tile {
        FLOOR,
        STONE,
        BRICK,
        GEM,
        START
    }

    static final int FULL_TORCH = 30 * Game.SECOND;
    static final int GEM_FUEL = 6 * Game.SECOND;
    private static final double SPEED = 0.05;
    private static final double TURN = 0.045;
    private static final double RADIUS = 0.25;

    final Maze<Tile> maze;
    double x;
    double y;
    double angle;
    int torch = FULL_TORCH;

    Crypt(String map) {
        maze = Maze.parse(
                map, Map.of('.', Tile.FLOOR, '#', Tile.STONE, '=', Tile.BRICK, '*', Tile.GEM, '>', Tile.START));
        Cell start = maze.find(Tile.START);
        x = start.column() + 0.5;
        y = start.row() + 0.5;
    }

    /** Takes one step, with each control from -1 to 1, and says whether it found a gem. */
    boolean step(int forward, int sideways, int turn) {
        torch--;
        angle += TURN * turn;
        double dx = SPEED * (forward * StrictMath.cos(angle) - sideways * StrictMath.sin(angle));
        double dy = SPEED * (forward * StrictMath.sin(angle) + sideways * StrictMath.cos(angle));
        // Each axis by itself, so that the player slides along a wall.
        x += hasRoom(x + dx, y) ? dx : 0;
        y += hasRoom(x, y + dy) ? dy : 0;
        Cell here = new Cell((int) x, (int) y);
        if (maze.get(here) != Tile.GEM) {
            return false;
        }
        maze.set(here, Tile.FLOOR);
        torch = Math.min(FULL_TORCH, torch + GEM_FUEL);
        return true;
    }

    private boolean hasRoom(double x, double y) {
        int left = (int) (x - RADIUS);
        int right = (int) (x + RADIUS);
        int top = (int) (y - RADIUS);
        int bottom = (int) (y + RADIUS);
        return !isWall(left, top) && !isWall(right, top) && !isWall(left, bottom) && !isWall(right, bottom);
    }

    boolean isWall(int column, int row) {
        Tile tile = maze.get(column, row);
        return tile == Tile.STONE || tile == Tile.BRICK;
    }

    int gemsLeft() {
        return maze.count(Tile.GEM);
    }
}
