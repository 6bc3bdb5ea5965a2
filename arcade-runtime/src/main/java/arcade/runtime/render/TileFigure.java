package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Sprite;
import arcade.api.TileMap;
import java.util.Arrays;

/** A tile map. Only the cells whose tiles could reach the clip are visited. */
final class TileFigure extends Figure {
    private final TileMap map;
    private final SpriteVariant[] variants;

    /** The box around every tile, from the corner of its cell. */
    private final Box reach = new Box();

    TileFigure(TileMap map, Figures figures) {
        this.map = map;
        variants = new SpriteVariant[map.tiles().size()];
        for (int i = 0; i < variants.length; i++) {
            Sprite tile = map.tiles().get(i);
            variants[i] = figures.variant(tile);
            reach.include(variants[i], tile.x(), tile.y());
        }
        if (map.rows() > 0 && !reach.isEmpty()) {
            set(
                    map.x() + reach.left,
                    map.y() + reach.top,
                    cellX(map.columns() - 1) + reach.right,
                    cellY(map.rows() - 1) + reach.bottom);
        }
    }

    private long cellX(int column) {
        return map.x() + (long) column * map.tileWidth();
    }

    private long cellY(int row) {
        return map.y() + (long) row * map.tileHeight();
    }

    /** Returns how many of a row of cells start before a distance from the first. */
    private static int cellsBefore(long distance, int side, int cells) {
        return Box.clamp(Math.floorDiv(distance - 1, side) + 1, 0, cells);
    }

    /** Returns the columns and rows whose tiles could touch a rectangle, which is counted from the map's corner. */
    static Area cellsNear(TileMap map, Box reach, long left, long top, long right, long bottom) {
        int column = cellsBefore(left + 1 - reach.right, map.tileWidth(), map.columns());
        int row = cellsBefore(top + 1 - reach.bottom, map.tileHeight(), map.rows());
        return Area.of(
                column,
                row,
                cellsBefore(right - reach.left, map.tileWidth(), map.columns()) - column,
                cellsBefore(bottom - reach.top, map.tileHeight(), map.rows()) - row);
    }

    private Area cellsNear(long x, long y, int left, int top, int right, int bottom) {
        return cellsNear(map, reach, left - x - map.x(), top - y - map.y(), right - x - map.x(), bottom - y - map.y());
    }

    @Override
    void paint(Canvas canvas, long x, long y) {
        Area cells = cellsNear(x, y, canvas.left, canvas.top, canvas.right, canvas.bottom);
        for (int row = cells.y(); row < cells.y() + cells.height(); row++) {
            for (int column = cells.x(); column < cells.x() + cells.width(); column++) {
                int cell = map.cell(column, row);
                if (cell != TileMap.EMPTY) {
                    Sprite tile = map.tiles().get(cell);
                    variants[cell].paint(canvas, x + cellX(column) + tile.x(), y + cellY(row) + tile.y());
                }
            }
        }
    }

    @Override
    long overhead(int rows) {
        return Math.min(map.columns(), (reach.right - reach.left) / map.tileWidth() + 1)
                * Math.min(map.rows(), (reach.bottom - reach.top) / map.tileHeight() + 1);
    }

    @Override
    boolean continues(Figure old) {
        return old instanceof TileFigure that
                && map.x() == that.map.x()
                && map.y() == that.map.y()
                && map.columns() == that.map.columns()
                && map.rows() == that.map.rows()
                && map.tileWidth() == that.map.tileWidth()
                && map.tileHeight() == that.map.tileHeight()
                && reach.left == that.reach.left
                && reach.top == that.reach.top
                && reach.right == that.reach.right
                && reach.bottom == that.reach.bottom;
    }

    @Override
    void addChanges(Figure old, PlacedFigure place, Damage damage) {
        TileFigure before = (TileFigure) old;
        if (map.equals(before.map) && Arrays.equals(variants, before.variants)) {
            return;
        }
        boolean[] kept = new boolean[variants.length];
        for (int i = 0; i < Math.min(variants.length, before.variants.length); i++) {
            Sprite tile = map.tiles().get(i);
            Sprite was = before.map.tiles().get(i);
            kept[i] = variants[i].equals(before.variants[i]) && tile.x() == was.x() && tile.y() == was.y();
        }
        Area cells = cellsNear(place.x, place.y, place.left, place.top, place.right, place.bottom);
        for (int row = cells.y(); row < cells.y() + cells.height() && !damage.isWhole(); row++) {
            for (int column = cells.x(); column < cells.x() + cells.width(); column++) {
                int cell = map.cell(column, row);
                if (cell != before.map.cell(column, row) || (cell != TileMap.EMPTY && !kept[cell])) {
                    long x = place.x + cellX(column);
                    long y = place.y + cellY(row);
                    damage.add(
                            Box.clamp(x + reach.left, place.left, place.right),
                            Box.clamp(y + reach.top, place.top, place.bottom),
                            Box.clamp(x + reach.right, place.left, place.right),
                            Box.clamp(y + reach.bottom, place.top, place.bottom));
                }
            }
        }
    }
}
