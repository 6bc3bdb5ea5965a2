package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.api.Sprite;
import arcade.api.TileMap;
import java.util.List;

/**
 * The picture of an image layer.
 *
 * @param periodX its width if it repeats from left to right, or else 0
 * @param periodY its height if it repeats from top to bottom, or else 0
 */
record Backdrop(Sprite picture, int periodX, int periodY) {
    /** Returns as many copies as cover an area of the layer's own pixels. */
    Drawable draw(Area view) {
        int left = periodX == 0 ? 0 : Math.floorDiv(view.x(), periodX) * periodX;
        int top = periodY == 0 ? 0 : Math.floorDiv(view.y(), periodY) * periodY;
        int columns = periodX == 0 ? 1 : view.width() / periodX + 2;
        int rows = periodY == 0 ? 1 : view.height() / periodY + 2;
        return TileMap.of(left, top, columns, List.of(picture), new int[columns * rows])
                .withTileSize(Math.max(1, periodX), Math.max(1, periodY));
    }
}
