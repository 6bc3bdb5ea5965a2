package arcade.kit.formats;

import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object of an object layer, with what it inherits from its template and its tile. Its coordinates are the world's
 * pixels, with its layer's offset added.
 */
public final class MapObject {
    /** What kind of object it is. */
    public enum Shape {
        RECTANGLE,
        ELLIPSE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT,
        TILE
    }

    /** A corner of a polygon or polyline. */
    public record Point(double x, double y) {}

    private final int id;
    private final String name;
    private final String type;
    private final boolean visible;
    private final MapProperties properties;
    private final @Nullable MapTile tile;
    private final double width;
    private final double height;
    private final double rotation;
    private final List<Point> points = new ArrayList<>();
    private Shape shape;
    private String text = "";

    /** The position that Tiled shows, about which it is rotated. */
    final Point anchor;

    MapObject(Node node, @Nullable MapTile tile, MapProperties properties, double offsetX, double offsetY) {
        this.tile = tile;
        this.properties = properties;
        id = node.integer("id", 0, Integer.MAX_VALUE, 0);
        name = node.string("name", "");
        type = Tileset.typeOf(node).isEmpty() && tile != null ? tile.type() : Tileset.typeOf(node);
        visible = node.flag("visible", true);
        anchor = new Point(node.number("x", 0) + offsetX, node.number("y", 0) + offsetY);
        width = size(node, "width", tile == null ? 0 : tile.size(0).width());
        height = size(node, "height", tile == null ? 0 : tile.size(0).height());
        rotation = node.number("rotation", 0);
        shape = tile == null ? Shape.RECTANGLE : Shape.TILE;
        for (Node child : node.children) {
            if (List.of("ellipse", "point", "polygon", "polyline", "text").contains(child.name)) {
                shape = Shape.valueOf(child.name.toUpperCase(Locale.ROOT));
                text = shape == Shape.TEXT ? child.text : "";
                readPoints(child);
            }
        }
    }

    private static double size(Node node, String attribute, double natural) {
        double size = node.number(attribute, 0);
        if (size < 0) {
            throw node.wrong(attribute, node.string(attribute), "0 or more");
        }
        return size == 0 ? natural : size;
    }

    private void readPoints(Node node) {
        points.clear();
        for (String pair : node.string("points", "").split(" ", -1)) {
            String[] parts = pair.split(",", -1);
            if (parts.length == 2) {
                points.add(rotated(node.number("points", parts[0]), node.number("points", parts[1])));
            } else if (!pair.isEmpty()) {
                throw node.wrong("points", pair, "pairs of x,y");
            }
        }
    }

    private Point rotated(double dx, double dy) {
        double cos = Angles.cos(rotation);
        double sin = Angles.sin(rotation);
        return new Point(anchor.x() + dx * cos - dy * sin, anchor.y() + dx * sin + dy * cos);
    }

    /** Returns the number that is unique in its map. */
    public int id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** Returns its class, which older versions of Tiled call its type. It may be empty. */
    public String type() {
        return type;
    }

    public Shape shape() {
        return shape;
    }

    /** Returns its left edge before any rotation, also for a tile, whichever corner Tiled places that by. */
    public double x() {
        return anchor.x() - (tile == null ? 0 : width * tile.tileset.anchorX);
    }

    /** Returns its top edge before any rotation, also for a tile. */
    public double y() {
        return anchor.y() - (tile == null ? 0 : height * tile.tileset.anchorY);
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** Returns the clockwise angle in degrees, about the position that Tiled shows. */
    public double rotation() {
        return rotation;
    }

    public boolean isVisible() {
        return visible;
    }

    /** Returns the corners of a polygon or polyline, rotation included, or none for another shape. */
    public List<Point> points() {
        return List.copyOf(points);
    }

    /** Returns the words of a text object, or nothing for another shape. */
    public String text() {
        return text;
    }

    public Optional<MapTile> tile() {
        return Optional.ofNullable(tile);
    }

    public MapProperties properties() {
        return properties;
    }

    /**
     * Returns a tile object's picture so many steps into its animation, in its place and as Tiled shows it.
     *
     * @throws IllegalStateException if it is no tile
     */
    public Sprite sprite(int steps) {
        if (tile == null) {
            throw new IllegalStateException(this + " is no tile, so it has no sprite");
        }
        Sprite upright = tile.inBox(steps, x(), y(), width, height);
        if (rotation == 0) {
            return upright;
        }
        double halfWidth = tile.size(steps).width() * upright.scaleX() / 2;
        double halfHeight = tile.size(steps).height() * upright.scaleY() / 2;
        Point center = rotated(upright.x() + halfWidth - anchor.x(), upright.y() + halfHeight - anchor.y());
        return upright.withRotation(rotation)
                .at(Canvas.pixel(center.x() - halfWidth), Canvas.pixel(center.y() - halfHeight));
    }

    @Override
    public String toString() {
        return "Object " + id + " of class \"" + type + "\" at " + x() + "," + y();
    }
}
