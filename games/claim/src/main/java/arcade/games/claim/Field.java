package arcade.games.claim;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The ground, in cells of eight pixels. Lines run along even columns and rows and turn where those cross, at a
 * <i>node</i>, so two lines never touch side by side. A cell whose column and row are both odd is the middle of a
 * <i>tile</i>, the unit of area. Pixels are counted from the middle of the first cell.
 */
final class Field {
    static final int CELL = 8;
    static final int TILE = 2 * CELL;
    static final int TILES_ACROSS = 39;
    static final int TILES_DOWN = 22;
    static final int COLUMNS = 2 * TILES_ACROSS + 1;
    static final int ROWS = 2 * TILES_DOWN + 1;

    enum Ground {
        OPEN,
        /** The line that is being drawn. */
        TRAIL,
        /** The one closed loop round the open ground, where the marker and the sparks travel. */
        BORDER,
        /** A former border, with claimed ground on both sides. */
        SEAM,
        CLAIMED
    }

    private final Ground[] cells = new Ground[COLUMNS * ROWS];
    private int claimedTiles;

    Field() {
        Arrays.fill(cells, Ground.BORDER);
        for (int row = 1; row < ROWS - 1; row++) {
            Arrays.fill(cells, row * COLUMNS + 1, (row + 1) * COLUMNS - 1, Ground.OPEN);
        }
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

    /** Returns the claimed share, rounded down. */
    int percent() {
        return percentOf(claimedTiles);
    }

    static int percentOf(int tiles) {
        return 100 * tiles / (TILES_ACROSS * TILES_DOWN);
    }

    /** Returns the way on along the border from a node, without turning back. */
    Direction alongBorder(Cell node, Direction heading) {
        for (int turn = -1; turn <= 1; turn++) {
            if (at(node.next(heading.turned(turn))) == Ground.BORDER) {
                return heading.turned(turn);
            }
        }
        return heading.opposite();
    }

    Cell borderNodeFarthestFrom(Cell cell) {
        Cell farthest = cell;
        for (int row = 0; row < ROWS; row += 2) {
            for (int column = 0; column < COLUMNS; column += 2) {
                Cell node = new Cell(column, row);
                if (at(node) == Ground.BORDER && node.distanceTo(cell) > farthest.distanceTo(cell)) {
                    farthest = node;
                }
            }
        }
        return farthest;
    }

    /** Says whether open ground leads from one open cell to another. */
    boolean connects(Cell one, Cell other) {
        return reachableFrom(one)[index(other)];
    }

    /** Makes the trail a border, claims all that is cut off from an open cell, and returns the tiles won. */
    List<Cell> claimAllBut(Cell spared) {
        boolean[] open = reachableFrom(spared);
        List<Cell> tiles = new ArrayList<>();
        for (int i = 0; i < cells.length; i++) {
            int column = i % COLUMNS;
            int row = i / COLUMNS;
            if (cells[i] == Ground.TRAIL || cells[i] == Ground.BORDER) {
                cells[i] = touches(open, column, row) ? Ground.BORDER : Ground.SEAM;
            } else if (cells[i] == Ground.OPEN && !open[i]) {
                cells[i] = Ground.CLAIMED;
                if (column % 2 == 1 && row % 2 == 1) {
                    tiles.add(new Cell(column, row));
                }
            }
        }
        claimedTiles += tiles.size();
        return tiles;
    }

    private static boolean touches(boolean[] open, int column, int row) {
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
                if (cells[from + side] == Ground.OPEN && !reached[from + side]) {
                    reached[from + side] = true;
                    pending[count++] = from + side;
                }
            }
        }
        return reached;
    }

    private static int index(Cell cell) {
        return cell.row() * COLUMNS + cell.column();
    }
}
