package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Sprite;
import arcade.api.TileMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cells of a tile layer. It draws only those near a view, so a frame costs no more in a large map. */
final class TileGrid {
    /** The drawn part moves by this many cells at a time, so that in most steps it is the same drawable. */
    private static final int BLOCK = 8;

    final int columns;
    final int rows;
    final int tileWidth;
    final int tileHeight;

    private final @Nullable MapTile[] cells;
    private final Color tint;

    /** The most pixels by which a tile reaches out of its cell. */
    private int overhang;

    // What was drawn last: which cells, their different tiles, and those tiles' frames.
    private Area drawnCells = Area.of(0, 0, 0, 0);
    private final List<MapTile> drawnTiles = new ArrayList<>();
    private int[] drawnIndexes = {};
    private List<Sprite> drawnFrames = List.of();
    private @Nullable TileMap drawn;

    TileGrid(int columns, int rows, int tileWidth, int tileHeight, Color tint) {
        this.columns = columns;
        this.rows = rows;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        this.tint = tint;
        cells = new MapTile[columns * rows];
    }

    @Nullable
    MapTile get(int column, int row) {
        return column < 0 || column >= columns || row < 0 || row >= rows ? null : cells[row * columns + column];
    }

    void set(int column, int row, @Nullable MapTile tile) {
        cells[Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns)] = tile;
        drawn = null;
        if (tile != null) {

            int offset = Math.max(Math.abs(tile.tileset.offsetX), Math.abs(tile.tileset.offsetY));
            int excess = tile.longerSide - Math.min(tileWidth, tileHeight);
            overhang = Math.max(overhang, offset + Math.max(0, excess));
        }
    }

    /** Returns the tiles that show in an area of the layer's own pixels, and some around them. */
    @Nullable
    TileMap draw(Area view, int steps) {
        int left = block(view.x() - overhang, tileWidth);
        int top = block(view.y() - overhang, tileHeight);
        int right = block(view.x() + view.width() + overhang, tileWidth) + BLOCK;
        int bottom = block(view.y() + view.height() + overhang, tileHeight) + BLOCK;
        Area wanted = Area.of(left, top, right - left, bottom - top).intersection(Area.of(0, 0, columns, rows));
        if (wanted.isEmpty()) {
            return null;
        }
        if (drawn == null || !wanted.equals(drawnCells)) {
            index(wanted);
        }
        List<Sprite> frames = new ArrayList<>();
        for (MapTile tile : drawnTiles) {
            frames.add(tile.frames.at(steps));
        }
        if (drawn == null || !frames.equals(drawnFrames)) {
            List<Sprite> sprites = new ArrayList<>();
            for (MapTile tile : drawnTiles) {
                sprites.add(tile.inCell(steps, tileWidth, tileHeight).withTint(tint));
            }
            drawnFrames = frames;
            drawn = TileMap.of(wanted.x() * tileWidth, wanted.y() * tileHeight, wanted.width(), sprites, drawnIndexes)
                    .withTileSize(tileWidth, tileHeight);
        }
        return drawn;
    }

    private static int block(int pixel, int tileSize) {
        return Math.floorDiv(pixel, tileSize * BLOCK) * BLOCK;
    }

    private void index(Area area) {
        Map<MapTile, Integer> indexes = new HashMap<>();
        drawn = null;
        drawnCells = area;
        drawnTiles.clear();
        drawnIndexes = new int[area.width() * area.height()];
        for (int i = 0; i < drawnIndexes.length; i++) {
            MapTile tile = get(area.x() + i % area.width(), area.y() + i / area.width());
            if (tile != null && indexes.putIfAbsent(tile, drawnTiles.size()) == null) {
                drawnTiles.add(tile);
            }
            drawnIndexes[i] = indexes.getOrDefault(tile, TileMap.EMPTY);
        }
    }
}
