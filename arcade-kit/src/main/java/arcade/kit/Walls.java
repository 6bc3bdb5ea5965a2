package arcade.kit;

/**
 * An actor that is a grid of tiles, of which only the solid ones collide: a maze, a level, a shield that erodes. Add it
 * to the world and name it in handlers like any other kind; extend it to have several kinds, or to draw it. A handler
 * fires once a move for each tile that is hit, and the {@link Contact} says which. Walls can be placed but not moved.
 */
public class Walls extends Actor {
    /** Tells which tiles are solid. */
    @FunctionalInterface
    public interface Tiles {
        /** Is asked afresh at each move, and only about tiles within the grid. */
        boolean isSolid(int column, int row);
    }

    final int columns;
    final int rows;
    final long tileWidth;
    final long tileHeight;
    final Tiles tiles;

    /** Makes a grid of square tiles. */
    public Walls(int columns, int rows, int tileSize, Tiles tiles) {
        this(columns, rows, tileSize, tileSize, tiles);
    }

    /** Makes a grid of tiles of any shape. */
    public Walls(int columns, int rows, int tileWidth, int tileHeight, Tiles tiles) {
        super(span(columns, tileWidth), span(rows, tileHeight));
        this.columns = columns;
        this.rows = rows;
        this.tileWidth = Fixed.of(tileWidth);
        this.tileHeight = Fixed.of(tileHeight);
        this.tiles = tiles;
    }

    /** Makes the tiles meet only those that come down on their tops. From below and from the sides they pass through. */
    public final void setOneWay(boolean oneWay) {
        markOneWay(oneWay);
    }

    private static int span(int count, int size) {
        return Math.multiplyExact(Fixed.size(count, 1), Fixed.size(size, 1));
    }
}
