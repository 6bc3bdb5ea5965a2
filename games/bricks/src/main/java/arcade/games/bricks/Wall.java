package arcade.games.bricks;

import arcade.kit.Actor;
import arcade.kit.Contact;
import arcade.kit.Walls;
import arcade.kit.World;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;

/** The bricks of a level, and where they and the frame around them are. */
final class Wall {
    static final int COLUMNS = 15;
    static final int BRICK_WIDTH = 32;
    static final int BRICK_HEIGHT = 16;

    // The inside of the frame.
    static final int LEFT = 80;
    static final int RIGHT = LEFT + COLUMNS * BRICK_WIDTH;
    static final int MIDDLE = (LEFT + RIGHT) / 2;
    static final int TOP = 32;

    private final Maze<Brick> bricks;
    private int standing;

    Wall(Maze<Brick> bricks) {
        this.bricks = bricks;
        for (Brick brick : Brick.values()) {
            standing += brick.mustFall() ? bricks.count(brick) : 0;
        }
    }

    /** Adds what collides to a world: the bricks, in a frame that is one tile thick and open at the bottom. */
    void addTo(World world) {
        int rows = world.height() / BRICK_HEIGHT + 1;
        Walls tiles = new Walls(COLUMNS + 2, rows, BRICK_WIDTH, BRICK_HEIGHT, this::isSolid);
        world.add(tiles, LEFT - BRICK_WIDTH, TOP - BRICK_HEIGHT);
    }

    private boolean isSolid(int column, int row) {
        Cell cell = new Cell(column - 1, row - 1);
        return isFrame(cell) || get(cell) != Brick.NONE;
    }

    /** Returns the cell, of a brick or of the frame, that has been touched. */
    static Cell cellOf(Contact contact) {
        return new Cell(contact.column() - 1, contact.row() - 1);
    }

    static boolean isFrame(Cell cell) {
        return cell.column() < 0 || cell.column() >= COLUMNS || cell.row() < 0;
    }

    static int centerX(Cell cell) {
        return LEFT + cell.column() * BRICK_WIDTH + BRICK_WIDTH / 2;
    }

    static int centerY(Cell cell) {
        return TOP + cell.row() * BRICK_HEIGHT + BRICK_HEIGHT / 2;
    }

    Brick get(Cell cell) {
        return bricks.contains(cell) ? bricks.get(cell) : Brick.NONE;
    }

    boolean has(Brick brick) {
        return bricks.count(brick) > 0;
    }

    void set(Cell cell, Brick brick) {
        standing += (brick.mustFall() ? 1 : 0) - (get(cell).mustFall() ? 1 : 0);
        bricks.set(cell, brick);
    }

    /** Moves every row down by one, under a new one. The lowest is lost. */
    void lower(List<Brick> top) {
        for (int row = bricks.rows() - 1; row >= 0; row--) {
            for (int column = 0; column < COLUMNS; column++) {
                set(new Cell(column, row), row == 0 ? top.get(column) : bricks.get(column, row - 1));
            }
        }
    }

    /** Says whether a brick that must fall is in this row or a lower one. */
    boolean reaches(int row) {
        for (int index = row * COLUMNS; index < bricks.rows() * COLUMNS; index++) {
            if (bricks.get(index % COLUMNS, index / COLUMNS).mustFall()) {
                return true;
            }
        }
        return false;
    }

    /** Empties this row and all lower ones, and returns the cells that held something. */
    List<Cell> clearFrom(int row) {
        List<Cell> cleared = new ArrayList<>();
        for (int index = row * COLUMNS; index < bricks.rows() * COLUMNS; index++) {
            Cell cell = new Cell(index % COLUMNS, index / COLUMNS);
            if (get(cell) != Brick.NONE) {
                set(cell, Brick.NONE);
                cleared.add(cell);
            }
        }
        return cleared;
    }

    /** Returns the cells that the corners of something smaller than a brick are in. */
    static List<Cell> cellsUnder(Actor actor) {
        int left = (int) Math.floor((actor.x() - LEFT) / BRICK_WIDTH);
        int right = (int) Math.ceil((actor.x() + actor.width() - LEFT) / BRICK_WIDTH) - 1;
        int top = (int) Math.floor((actor.y() - TOP) / BRICK_HEIGHT);
        int bottom = (int) Math.ceil((actor.y() + actor.height() - TOP) / BRICK_HEIGHT) - 1;
        return List.of(new Cell(left, top), new Cell(right, top), new Cell(left, bottom), new Cell(right, bottom));
    }

    /** Returns how many bricks are still to be broken. */
    int standing() {
        return standing;
    }

    Maze<Brick> bricks() {
        return bricks;
    }
}
