package arcade.games.bricks;

import arcade.kit.Contact;
import arcade.kit.Walls;
import arcade.kit.World;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;

/** The bricks of a level, and where they and the frame around them are. */
final class Wall {
    static final int COLUMNS = 15;
    static final int BRICK_WIDTH = 32;
    static final int BRICK_HEIGHT = 16;

    // The inside of the frame.
    static final int LEFT = 80;
    static final int RIGHT = LEFT + COLUMNS * BRICK_WIDTH;
    static final int TOP = 32;

    private final Maze<Brick> bricks;
    private int standing;

    Wall(Maze<Brick> bricks) {
        this.bricks = bricks;
        for (Brick brick : Brick.values()) {
            standing += brick.isBreakable() ? bricks.count(brick) : 0;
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

    /** Replaces a breakable brick with what is left of it. */
    void reduce(Cell cell, Brick rest) {
        bricks.set(cell, rest);
        standing -= rest == Brick.NONE ? 1 : 0;
    }

    /** Returns how many bricks are still to be broken. */
    int standing() {
        return standing;
    }

    Maze<Brick> bricks() {
        return bricks;
    }
}
