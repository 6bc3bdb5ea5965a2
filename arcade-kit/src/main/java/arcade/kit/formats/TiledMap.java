package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Resource;
import arcade.kit.Camera;
import arcade.kit.Canvas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An orthogonal map that was saved by the Tiled editor, as TMX or JSON, with its tilesets and templates. Its top-left
 * corner is 0, 0. A game may change its tiles, so read it for each run, and not into a static field.
 */
public final class TiledMap {
    private final String path;
    private final int columns;
    private final int rows;
    private final int tileWidth;
    private final int tileHeight;
    private final Color background;
    private final MapProperties properties;
    private final List<MapLayer> layers;
    private final List<Tileset> tilesets;
    private final List<Resource> resources;
    private final Map<Integer, MapObject> objectsById = new HashMap<>();

    private TiledMap(MapReader reader) {
        path = reader.map.file;
        columns = reader.extent.width();
        rows = reader.extent.height();
        tileWidth = reader.tileWidth;
        tileHeight = reader.tileHeight;
        background = reader.map.color("backgroundcolor", Color.TRANSPARENT);
        properties = MapProperties.NONE.with(reader.map);
        layers = List.copyOf(reader.layers);
        tilesets = List.copyOf(reader.tilesets.values());
        resources = reader.files.pictures();
        for (MapObject object : objects()) {
            objectsById.putIfAbsent(object.id(), object);
        }
    }

    /**
     * Reads a map by its path from the root of the JAR that holds a class.
     *
     * @throws IllegalArgumentException if a file is missing or wrong. The message names the file and the place
     */
    public static TiledMap read(Class<?> game, String path) {
        return new TiledMap(new MapReader(game, path));
    }

    /**
     * Returns its pictures, to list among the game's resources so that they are loaded beforehand. They have no frame
     * size, so list them after a sheet of your own that is the same file.
     */
    public List<Resource> resources() {
        return resources;
    }

    /** Returns the width in pixels. */
    public int width() {
        return columns * tileWidth;
    }

    /** Returns the height in pixels. */
    public int height() {
        return rows * tileHeight;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public int tileWidth() {
        return tileWidth;
    }

    public int tileHeight() {
        return tileHeight;
    }

    public MapProperties properties() {
        return properties;
    }

    /** Returns the layers, back to front. A group is not among them, but its layers are. */
    public List<MapLayer> layers() {
        return layers;
    }

    /** Returns the first layer of this name, or throws and lists the names that there are. */
    public MapLayer layer(String name) {
        List<String> names = new ArrayList<>();
        for (MapLayer layer : layers) {
            if (layer.name().equals(name)) {
                return layer;
            }
            names.add(layer.name());
        }
        throw new IllegalArgumentException(path + " has no layer \"" + name + "\", only " + names);
    }

    /** Returns the objects of all layers, visible or not. */
    public List<MapObject> objects() {
        List<MapObject> objects = new ArrayList<>();
        for (MapLayer layer : layers) {
            objects.addAll(layer.objects);
        }
        return objects;
    }

    /** Returns the object with an id, as an object property gives it. */
    public Optional<MapObject> object(int id) {
        return Optional.ofNullable(objectsById.get(id));
    }

    /** Returns the tilesets' first tile of a class, for {@link MapLayer#setTile}, or throws. */
    public MapTile tile(String type) {
        for (Tileset tileset : tilesets) {
            MapTile tile = tileset.find(type);
            if (tile != null) {
                return tile;
            }
        }
        throw new IllegalArgumentException("The tilesets of " + path + " have no tile of the class \"" + type + "\"");
    }

    /**
     * Draws the background colour and the layers through a camera, and a scene among them.
     *
     * @param steps the time for animated tiles
     * @param layer the name of the layer over which the scene lies, such as that of the objects
     * @param scene draws in the world's coordinates, as {@code world()::draw} does
     */
    public void draw(Canvas canvas, Camera camera, int steps, String layer, Consumer<Canvas> scene) {
        MapLayer under = layer(layer);
        if (background.alpha() > 0) {
            Area view = camera.view();
            canvas.rect(
                    camera.toScreenX(view.x()), camera.toScreenY(view.y()), view.width(), view.height(), background);
        }
        for (MapLayer each : layers) {
            each.draw(canvas, camera, steps);
            if (each.equals(under)) {
                camera.draw(canvas, scene);
            }
        }
    }
}
