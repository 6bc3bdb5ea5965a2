package arcade.api;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A grid of sprites, drawn row by row. Each cell holds an index into the tiles, or {@link #EMPTY}. A tile's own x and
 * y shift it within its cell, and it may be flipped, rotated and tinted like any sprite.
 */
public final class TileMap extends Drawable {
    /** A cell with nothing in it. */
    public static final int EMPTY = -1;

    private final int x;
    private final int y;
    private final int columns;
    private final int tileWidth;
    private final int tileHeight;
    private final List<Sprite> tiles;
    private final int[] cells;

    private TileMap(
            int x,
            int y,
            int columns,
            int tileWidth,
            int tileHeight,
            List<Sprite> tiles,
            int[] cells,
            @Nullable Glyph glyph) {
        super(glyph);
        this.x = x;
        this.y = y;
        this.columns = columns;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        this.tiles = Objects.requireNonNull(tiles, "tiles");
        this.cells = cells;
    }

    /** Returns a map of 16×16 cells, given row by row: at most 1,048,576 of them, and 32,767 tiles. */
    public static TileMap of(int x, int y, int columns, List<Sprite> tiles, int[] cells) {
        Require.within("A tile map's number of tiles", tiles.size(), 0, Short.MAX_VALUE);
        Require.within("A tile map's number of cells", cells.length, 0, 1 << 20);
        if (columns < 1 || cells.length % columns != 0) {
            throw new IllegalArgumentException(cells.length + " cells do not make whole rows of " + columns);
        }
        int[] copy = cells.clone();
        for (int cell : copy) {
            Require.within("A tile map's cell", cell, EMPTY, tiles.size() - 1);
        }
        return new TileMap(x, y, columns, 16, 16, List.copyOf(tiles), copy, null);
    }

    /** Returns the same at another position. */
    public TileMap at(int x, int y) {
        return new TileMap(x, y, columns, tileWidth, tileHeight, tiles, cells, glyph);
    }

    /** Sets the size of a cell in pixels. The sprites keep their own size. */
    public TileMap withTileSize(int width, int height) {
        return new TileMap(
                x,
                y,
                columns,
                Require.within("A tile's width", width, 1, Pixels.MAX_SIDE),
                Require.within("A tile's height", height, 1, Pixels.MAX_SIDE),
                tiles,
                cells,
                glyph);
    }

    /** Returns the number of rows. */
    public int rows() {
        return cells.length / columns;
    }

    /** Returns the index of the tile in a cell, or {@link #EMPTY}. */
    public int cell(int column, int row) {
        return cells[row * columns + Objects.checkIndex(column, columns)];
    }

    @Override
    public TileMap withGlyph(Glyph glyph) {
        return new TileMap(x, y, columns, tileWidth, tileHeight, tiles, cells, glyph);
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int columns() {
        return columns;
    }

    public int tileWidth() {
        return tileWidth;
    }

    public int tileHeight() {
        return tileHeight;
    }

    public List<Sprite> tiles() {
        return tiles;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileMap that
                && x == that.x
                && y == that.y
                && columns == that.columns
                && tileWidth == that.tileWidth
                && tileHeight == that.tileHeight
                && tiles.equals(that.tiles)
                && Arrays.equals(cells, that.cells)
                && Objects.equals(glyph, that.glyph);
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, columns, tileWidth, tileHeight, tiles, Arrays.hashCode(cells), glyph);
    }

    @Override
    public String toString() {
        return "TileMap " + columns + "x" + rows() + " at " + x + "," + y;
    }
}
