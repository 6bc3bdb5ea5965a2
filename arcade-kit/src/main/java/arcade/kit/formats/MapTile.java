package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.animation.Animation;

/** A tile of a tileset, flipped or turned as it lies in a layer or an object. */
public final class MapTile {
    /** The part of a tile's number that is no flag. The fourth flag turns only hexagons. */
    static final int ID_BITS = 0x0FFF_FFFF;

    private static final int HORIZONTAL = 0x8000_0000;
    private static final int VERTICAL = 0x4000_0000;
    private static final int DIAGONAL = 0x2000_0000;

    final Tileset tileset;

    /** Its pictures as they are in the tileset. */
    final Animation frames;

    /** The longer side of its first picture, in pixels. */
    final int longerSide;

    private final int flaggedId;
    private final String type;
    private final MapProperties properties;

    MapTile(Tileset tileset, int flaggedId, String type, MapProperties properties, Animation frames) {
        this.tileset = tileset;
        this.flaggedId = flaggedId;
        this.type = type;
        this.properties = properties;
        this.frames = frames;
        longerSide = Math.max(size(0).width(), size(0).height());
    }

    /** Returns its number in its tileset, counted from 0. */
    public int id() {
        return flaggedId & ID_BITS;
    }

    /** Returns its class, which older versions of Tiled call its type. It may be empty. */
    public String type() {
        return type;
    }

    public MapProperties properties() {
        return properties;
    }

    /** Says whether it is mirrored left to right, after any diagonal flip. */
    public boolean isFlippedX() {
        return (flaggedId & HORIZONTAL) != 0;
    }

    /** Says whether it is mirrored top to bottom, after any diagonal flip. */
    public boolean isFlippedY() {
        return (flaggedId & VERTICAL) != 0;
    }

    /** Says whether its x and y are swapped, which with one other flip makes a quarter turn. */
    public boolean isFlippedDiagonally() {
        return (flaggedId & DIAGONAL) != 0;
    }

    Area size(int steps) {
        return frames.at(steps).source().orElseThrow();
    }

    /** Returns it as it lies in a cell: at the bottom left, from where a larger tile reaches up and to the right. */
    Sprite inCell(int steps, int cellWidth, int cellHeight) {
        Area size = size(steps);
        int width = tileset.fitsGrid ? cellWidth : size.width();
        int height = tileset.fitsGrid ? cellHeight : size.height();
        return inBox(steps, 0, cellHeight - (isFlippedDiagonally() ? width : height), width, height);
    }

    /** Returns it scaled to a size, flipped, and with the top-left corner of that here. */
    Sprite inBox(int steps, double left, double top, double width, double height) {
        Area size = size(steps);
        double scaleX = width / size.width();
        double scaleY = height / size.height();
        if (tileset.keepsAspect) {
            scaleX = scaleY = Math.min(scaleX, scaleY);
        }
        double gapX = (width - size.width() * scaleX) / 2;
        double gapY = (height - size.height() * scaleY) / 2;
        double x = left + tileset.offsetX * scaleX;
        double y = top + tileset.offsetY * scaleY;
        Sprite sprite = frames.at(steps).withScale(scaleX, scaleY);
        if (!isFlippedDiagonally()) {
            return sprite.withFlip(isFlippedX(), isFlippedY()).at(Canvas.pixel(x + gapX), Canvas.pixel(y + gapY));
        }
        // Swapping x and y is a flip from top to bottom, and then a quarter turn.
        return sprite.withPivot(0, 0)
                .withFlip(isFlippedY(), !isFlippedX())
                .withRotation(90)
                .at(
                        Canvas.pixel(x + (isFlippedX() ? height - gapY : gapY)),
                        Canvas.pixel(y + (isFlippedY() ? width - gapX : gapX)));
    }
}
