package arcade.kit.maze;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A grid in which each cell holds a constant of the game's own enum. It knows nothing of pixels: a {@link MazeView}
 * draws it. What counts as a wall is up to each walker and search, which take a predicate such as {@link #isNot}.
 *
 * @param <T> the types of cell
 */
public final class Maze<T extends Enum<T>> {
    /** The most cells that a maze may have. */
    public static final int MAX_CELLS = 1 << 20;

    private final int columns;
    private final int rows;
    private final List<T> cells;
    private final boolean tunnels;
    private long changes;

    private Maze(int columns, List<T> cells, boolean tunnels) {
        this.columns = columns;
        this.rows = cells.size() / columns;
        this.cells = new ArrayList<>(cells);
        this.tunnels = tunnels;
    }

    /**
     * Reads a maze with a line for each row and a character for each cell. Line endings, a byte-order mark,
     * indentation, trailing white space and blank lines around the map make no difference, nor does letter case unless
     * the legend has both. If the legend has a space, only the indentation that all rows share is dropped, and short
     * rows end in spaces.
     *
     * @throws IllegalArgumentException with the line and column, counted from 1, of the first mistake
     */
    public static <T extends Enum<T>> Maze<T> parse(String text, Map<Character, T> legend) {
        return new MazeText<>(text, legend).read();
    }

    /** Like {@link #parse(String, Map)}, for types that know their own characters: {@code Tile.values(), Tile::symbol}. */
    public static <T extends Enum<T>> Maze<T> parse(String text, T[] types, Function<T, Character> symbol) {
        Map<Character, T> legend = new TreeMap<>();
        for (T type : types) {
            legend.put(symbol.apply(type), type);
        }
        return parse(text, legend);
    }

    /** Returns a maze with the same in every cell. */
    public static <T extends Enum<T>> Maze<T> filled(int columns, int rows, T type) {
        if (columns < 1 || rows < 1 || (long) columns * rows > MAX_CELLS) {
            throw new IllegalArgumentException(
                    "A maze must have from 1 to " + MAX_CELLS + " cells, not " + columns + "x" + rows);
        }
        return new Maze<>(columns, Collections.nCopies(columns * rows, Objects.requireNonNull(type, "type")), false);
    }

    /** Returns a copy in which each edge leads to the opposite one, so that a gap in the outer wall is a tunnel. */
    public Maze<T> withTunnels() {
        return new Maze<>(columns, cells, true);
    }

    /** Returns a maze that starts the same and changes on its own. */
    public Maze<T> copy() {
        return new Maze<>(columns, cells, tunnels);
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Says whether the cell is within the edges. */
    public boolean contains(Cell cell) {
        return contains(cell.column(), cell.row());
    }

    /** Says whether the cell is within the edges. */
    public boolean contains(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** Returns what a cell within the edges holds. */
    public T get(Cell cell) {
        return cells.get(index(cell));
    }

    /** Returns what a cell within the edges holds. */
    public T get(int column, int row) {
        return cells.get(index(column, row));
    }

    /** Changes a cell within the edges. */
    public void set(Cell cell, T type) {
        if (cells.set(index(cell), Objects.requireNonNull(type, "type")) != type) {
            changes++;
        }
    }

    /** Returns the cells of one type, in reading order. */
    public List<Cell> findAll(T type) {
        List<Cell> found = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i) == type) {
                found.add(cell(i));
            }
        }
        return found;
    }

    /**
     * Returns the first cell of a type, such as the mark where the player starts.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Cell find(T type) {
        int index = cells.indexOf(type);
        if (index < 0) {
            throw new IllegalArgumentException("The maze has no " + type);
        }
        return cell(index);
    }

    /** Returns how many cells hold a type. */
    public int count(T type) {
        return Collections.frequency(cells, type);
    }

    /** Returns a test for the cells that, when asked, hold one of these types. A cell outside the edges fails it. */
    @SafeVarargs
    public final Predicate<Cell> is(T... types) {
        List<T> wanted = new ArrayList<>();
        for (T type : types) {
            wanted.add(type);
        }
        return cell -> contains(cell) && wanted.contains(get(cell));
    }

    /** Returns a test for the cells that, when asked, hold none of these types. A cell outside the edges fails it. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final Predicate<Cell> isNot(T... types) {
        Predicate<Cell> excluded = is(types);
        return cell -> contains(cell) && !excluded.test(cell);
    }

    /** Returns the neighbour on one side, through a tunnel if need be, or nothing at an edge that has none. */
    public Optional<Cell> next(Cell cell, Direction direction) {
        Cell next = cell.next(direction);
        if (contains(next)) {
            return Optional.of(next);
        }
        return tunnels
                ? Optional.of(new Cell(Math.floorMod(next.column(), columns), Math.floorMod(next.row(), rows)))
                : Optional.empty();
    }

    /** Returns the directions in which the neighbour is open, in the order of {@link Direction#ALL}. */
    public List<Direction> exits(Cell cell, Predicate<Cell> open) {
        List<Direction> exits = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            if (next(cell, direction).filter(open).isPresent()) {
                exits.add(direction);
            }
        }
        return exits;
    }

    /** Finds the shortest ways to a goal from everywhere, over open cells. The goal itself need not be open. */
    public Routes routesTo(Cell goal, Predicate<Cell> open) {
        return new Routes(this, goal, open);
    }

    /** Returns the cells that can be reached from a start over open cells, nearest first; none if it is not open. */
    public List<Cell> region(Cell start, Predicate<Cell> open) {
        return open.test(start) ? routesTo(start, open).cells() : List.of();
    }

    /** Changes a cell, and all of its type that are joined to it, and returns how many that is. */
    public int fill(Cell start, T type) {
        List<Cell> region = region(start, is(get(start)));
        for (Cell cell : region) {
            set(cell, type);
        }
        return region.size();
    }

    /** Returns a number that grows with each change, for those that cache what they derive from the cells. */
    long changes() {
        return changes;
    }

    Cell requireInside(Cell cell) {
        return cell(index(cell));
    }

    int index(Cell cell) {
        return index(cell.column(), cell.row());
    }

    private int index(int column, int row) {
        if (!contains(column, row)) {
            throw new IndexOutOfBoundsException(
                    "Cell " + new Cell(column, row) + " is outside the maze of " + columns + "x" + rows);
        }
        return row * columns + column;
    }

    private Cell cell(int index) {
        return new Cell(index % columns, index / columns);
    }
}
