package arcade.games.claim;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The ground, in cells of eight pixels. Lines run along even columns and rows and turn where those cross, at a
 * <i>node</i>, so two lines never touch side by side. A cell whose column and row are both odd is the middle of a
 * <i>tile</i>, the unit of area. Pixels are counted from the middle of the first cell.
 */
final class Field {
    static final int CELL = 8;
    static final int TILE = 2 * CELL;
    static final int TILES_ACROSS = 39;
    static final int TILES_DOWN = 21;
    static final int TILES = TILES_ACROSS * TILES_DOWN;
    static final int COLUMNS = 2 * TILES_ACROSS + 1;
    static final int ROWS = 2 * TILES_DOWN + 1;

    enum Ground {
        OPEN,
        /** A line that is being drawn. */
        TRAIL,
        /** The edge of the open ground, where markers and sparks travel. */
        BORDER,
        CLAIMED
    }

    private final Ground[] cells = new Ground[COLUMNS * ROWS];
    private final boolean[] ash;
    private final int tilesToClaim;
    private int claimedTiles;

    Field(Plan plan) {
        List<Cell> land = plan.find(Plan.LAND);
        tilesToClaim = TILES - land.size();
        ash = covering(plan.find(Plan.ASH));
        boolean[] open = covering(land);
        for (int i = 0; i < open.length; i++) {
            int column = i % COLUMNS;
            int row = i / COLUMNS;
            open[i] = !open[i] && column > 0 && column < COLUMNS - 1 && row > 0 && row < ROWS - 1;
        }
        Arrays.setAll(cells, i -> open[i] ? Ground.OPEN : touches(open, i) ? Ground.BORDER : Ground.CLAIMED);
    }

    /** Marks the cells of some tiles, with their edges. */
    private static boolean[] covering(List<Cell> tiles) {
        boolean[] covered = new boolean[COLUMNS * ROWS];
        for (Cell tile : tiles) {
            for (int middle = index(tile) - COLUMNS; middle <= index(tile) + COLUMNS; middle += COLUMNS) {
                Arrays.fill(covered, middle - 1, middle + 2, true);
            }
        }
        return covered;
    }

    /** Returns the middle of a tile. Tiles are numbered row by row. */
    static Cell tile(int number) {
        return new Cell(2 * (number % TILES_ACROSS) + 1, 2 * (number / TILES_ACROSS) + 1);
    }

    static int numberOf(Cell tile) {
        return tile.row() / 2 * TILES_ACROSS + tile.column() / 2;
    }

    static int x(Cell cell) {
        return cell.column() * CELL;
    }

    static int y(Cell cell) {
        return cell.row() * CELL;
    }

    static Cell cellAt(double x, double y) {
        return new Cell(nearest(x), nearest(y));
    }

    private static int nearest(double pixel) {
        return (int) Math.floor(pixel / CELL + 0.5);
    }

    /** Returns what is in a cell. All outside the field counts as claimed. */
    Ground at(int column, int row) {
        boolean inside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
        return inside ? cells[row * COLUMNS + column] : Ground.CLAIMED;
    }

    Ground at(Cell cell) {
        return at(cell.column(), cell.row());
    }

    Ground under(double x, double y) {
        return at(nearest(x), nearest(y));
    }

    void set(Cell cell, Ground ground) {
        cells[index(cell)] = ground;
    }

    boolean isAsh(Cell cell) {
        return ash[index(cell)];
    }

    /** Returns the claimed share, rounded down. */
    int percent() {
        return percentOf(claimedTiles);
    }

    int percentOf(int tiles) {
        return 100 * tiles / tilesToClaim;
    }

    /** Returns the way on along the border from a node. Where it forks, the open ground stays on the same side. */
    Direction alongBorder(Cell node, Direction heading, boolean openOnRight) {
        for (int turn = 1; turn >= -1; turn--) {
            Direction way = heading.turned(openOnRight ? turn : -turn);
            if (at(node.next(way)) == Ground.BORDER) {
                return way;
            }
        }
        return heading.opposite();
    }

    Cell borderNodeNearest(Cell cell) {
        return borderNodeWithLeast(cell::distanceTo);
    }

    Cell borderNodeWithLeast(ToIntFunction<Cell> cost) {
        Cell best = new Cell(0, 0);
        int least = Integer.MAX_VALUE;
        for (int row = 0; row < ROWS; row += 2) {
            for (int column = 0; column < COLUMNS; column += 2) {
                Cell node = new Cell(column, row);
                if (at(node) == Ground.BORDER && cost.applyAsInt(node) < least) {
                    best = node;
                    least = cost.applyAsInt(node);
                }
            }
        }
        return best;
    }

    /** Says whether no border lies between two cells of the open ground. */
    boolean connects(Cell one, Cell other) {
        return reachableFrom(one)[index(other)];
    }

    /** Claims all that borders cut off from a cell of the open ground, and returns the tiles won. */
    List<Cell> claimAllBut(Cell spared) {
        boolean[] open = reachableFrom(spared);
        List<Cell> tiles = new ArrayList<>();
        for (int number = 0; number < TILES; number++) {
            Cell tile = tile(number);
            if (at(tile) == Ground.OPEN && !open[index(tile)]) {
                tiles.add(tile);
            }
        }
        for (int i = 0; i < cells.length; i++) {
            if (!open[i] && !(cells[i] == Ground.BORDER && touches(open, i))) {
                cells[i] = Ground.CLAIMED;
            }
        }
        claimedTiles += tiles.size();
        return tiles;
    }

    private static boolean touches(boolean[] open, int index) {
        int column = index % COLUMNS;
        int row = index / COLUMNS;
        for (int y = Math.max(0, row - 1); y <= Math.min(ROWS - 1, row + 1); y++) {
            for (int x = Math.max(0, column - 1); x <= Math.min(COLUMNS - 1, column + 1); x++) {
                if (open[y * COLUMNS + x]) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean[] reachableFrom(Cell start) {
        boolean[] reached = new boolean[cells.length];
        int[] sides = {-COLUMNS, 1, COLUMNS, -1};
        int[] pending = new int[cells.length];
        int count = 0;
        pending[count++] = index(start);
        reached[index(start)] = true;
        while (count > 0) {
            int from = pending[--count];
            for (int side : sides) {
                int to = from + side;
                if ((cells[to] == Ground.OPEN || cells[to] == Ground.TRAIL) && !reached[to]) {
                    reached[to] = true;
                    pending[count++] = to;
                }
            }
        }
        return reached;
    }

    private static int index(Cell cell) {
        return cell.row() * COLUMNS + cell.column();
    }
}
