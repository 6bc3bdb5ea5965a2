package arcade.kit.maze;

import arcade.api.Sprite;
import arcade.api.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a maze is on the screen, and the sprite for each type of cell. A type that has no sprite is left empty.
 *
 * @param <T> the types of cell
 */
public final class MazeView<T extends Enum<T>> {
    /** The side of a cell in pixels unless another is given: two characters of an 80×24 terminal. */
    public static final int TILE = 16;

    private final Maze<T> maze;
    private final int left;
    private final int top;
    private final int tileWidth;
    private final int tileHeight;
    private final Map<T, Look> looks = new HashMap<>();
    private @Nullable TileMap drawn;
    private long drawnAt;

    private record Look(List<Sprite> sprites, ToIntFunction<Cell> choice) {}

    /** Places a maze of 16×16 cells with its top-left corner at a pixel. */
    public MazeView(Maze<T> maze, int left, int top) {
        this(maze, left, top, TILE, TILE);
    }

    /** Places a maze whose cells have another size. */
    public MazeView(Maze<T> maze, int left, int top, int tileWidth, int tileHeight) {
        if (tileWidth < 1 || tileHeight < 1) {
            throw new IllegalArgumentException("A cell must be at least 1x1, not " + tileWidth + "x" + tileHeight);
        }
        this.maze = maze;
        this.left = left;
        this.top = top;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
    }

    /** Draws a type as one sprite, in place of what it had before. Returns this view. */
    public MazeView<T> show(T type, Sprite sprite) {
        return show(type, List.of(sprite), cell -> 0);
    }

    /** Draws each cell of a type as the one of several sprites whose index is chosen for it. Returns this view. */
    public MazeView<T> show(T type, List<Sprite> sprites, ToIntFunction<Cell> choice) {
        looks.put(type, new Look(List.copyOf(sprites), choice));
        drawn = null;
        return this;
    }

    /**
     * Draws a type from a sheet of 16 frames, such as {@link WallArt} makes. A cell's frame is the sum of {@link
     * Direction#bit} over the sides on which it meets its own type. Returns this view.
     */
    public MazeView<T> showJoined(T type, Sprite sheet) {
        return showJoined(type, maze.is(type), sheet::withFrame);
    }

    /**
     * Draws a type by its neighbours. Returns this view.
     *
     * @param joins says which neighbours count; it is asked about those beyond the edges too
     * @param bySides gives the sprite, and perhaps its glyph, for each sum of {@link Direction#bit} from 0 to 15
     */
    public MazeView<T> showJoined(T type, Predicate<Cell> joins, IntFunction<Sprite> bySides) {
        List<Sprite> sprites = new ArrayList<>();
        for (int sides = 0; sides < 16; sides++) {
            sprites.add(bySides.apply(sides));
        }
        return show(type, sprites, cell -> {
            int sides = 0;
            for (Direction side : Direction.ALL) {
                sides += joins.test(cell.next(side)) ? side.bit() : 0;
            }
            return sides;
        });
    }

    /** Returns the picture: the same instance until a cell or a sprite changes. */
    public TileMap drawable() {
        if (drawn == null || drawnAt != maze.changes()) {
            drawn = draw();
            drawnAt = maze.changes();
        }
        return drawn;
    }

    private TileMap draw() {
        int[] cells = new int[maze.columns() * maze.rows()];
        Arrays.fill(cells, TileMap.EMPTY);
        List<Sprite> tiles = new ArrayList<>();
        for (T type : maze.get(0, 0).getDeclaringClass().getEnumConstants()) {
            Look look = looks.get(type);
            if (look != null) {
                for (Cell cell : maze.findAll(type)) {
                    int choice = look.choice().applyAsInt(cell);
                    cells[maze.index(cell)] =
                            tiles.size() + Math.floorMod(choice, look.sprites().size());
                }
                tiles.addAll(look.sprites());
            }
        }
        return TileMap.of(left, top, maze.columns(), tiles, cells).withTileSize(tileWidth, tileHeight);
    }

    public Maze<T> maze() {
        return maze;
    }

    public int tileWidth() {
        return tileWidth;
    }

    public int tileHeight() {
        return tileHeight;
    }

    /** Returns the x of a cell's left edge. */
    public int x(Cell cell) {
        return left + cell.column() * tileWidth;
    }

    /** Returns the y of a cell's top edge. */
    public int y(Cell cell) {
        return top + cell.row() * tileHeight;
    }

    /** Returns the x at which to draw a walker's cell-sized sprite. */
    public int x(Walker walker) {
        return left + (int) Math.round(walker.column() * tileWidth);
    }

    /** Returns the y at which to draw a walker's cell-sized sprite. */
    public int y(Walker walker) {
        return top + (int) Math.round(walker.row() * tileHeight);
    }

    /** Returns the x of a cell's middle. */
    public int centerX(Cell cell) {
        return x(cell) + tileWidth / 2;
    }

    /** Returns the y of a cell's middle. */
    public int centerY(Cell cell) {
        return y(cell) + tileHeight / 2;
    }

    /** Returns the cell that holds a pixel, if the maze does. */
    public Optional<Cell> cellAt(int x, int y) {
        Cell cell = new Cell(Math.floorDiv(x - left, tileWidth), Math.floorDiv(y - top, tileHeight));
        return maze.contains(cell) ? Optional.of(cell) : Optional.empty();
    }
}
