package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.kit.Camera;
import arcade.kit.Canvas;
import arcade.kit.Walls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A tile, object or image layer of a {@link TiledMap}, with the offset, parallax, opacity and tint of its groups. */
public final class MapLayer {
    /** The pixels around the view that are drawn too, for a shake. */
    private static final int MARGIN = 16;

    private final String name;
    private final MapProperties properties;
    private final LayerStyle style;
    private final MapObject.Point parallaxOrigin;
    private boolean visible;

    // One of these is filled in while the map is read.
    @Nullable
    TileGrid grid;

    @Nullable
    Backdrop backdrop;

    @Nullable
    Scenery scenery;

    final List<MapObject> objects = new ArrayList<>();

    MapLayer(Node node, LayerStyle style, MapObject.Point parallaxOrigin) {
        this.style = style;
        this.parallaxOrigin = parallaxOrigin;
        name = node.string("name", "");
        properties = MapProperties.NONE.with(node);
        visible = style.visible();
    }

    public String name() {
        return name;
    }

    public MapProperties properties() {
        return properties;
    }

    public boolean isVisible() {
        return visible;
    }

    /** Shows or hides it, as for the cover of a secret room. Its walls and objects stay as they are. */
    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    /** Returns its objects in the file's order, or none if it is no object layer. */
    public List<MapObject> objects() {
        return List.copyOf(objects);
    }

    /** Returns the tile in a cell of a tile layer. There is none outside the map. */
    public Optional<MapTile> tile(int column, int row) {
        return Optional.ofNullable(grid().get(column, row));
    }

    /** Puts a tile into a cell of a tile layer, or with null empties it. The picture and the walls follow. */
    public void setTile(int column, int row, @Nullable MapTile tile) {
        grid().set(column, row, tile);
    }

    /** Returns walls, to add to a world, of those tiles of a tile layer that pass a test. Each fills its cell. */
    public Walls walls(Predicate<MapTile> solid) {
        TileGrid tiles = grid();
        Walls walls = new Walls(tiles.columns, tiles.rows, tiles.tileWidth, tiles.tileHeight, (column, row) -> {
            MapTile tile = tiles.get(column, row);
            return tile != null && solid.test(tile);
        });
        walls.place(Canvas.pixel(style.offsetX()), Canvas.pixel(style.offsetY()));
        return walls;
    }

    private TileGrid grid() {
        if (grid == null) {
            throw new IllegalStateException("The layer \"" + name + "\" is no tile layer");
        }
        return grid;
    }

    /**
     * Draws it through a camera, if it is visible. Of objects it draws the tiles that have no class: the game draws the
     * others.
     *
     * @param steps the time for animated tiles
     */
    public void draw(Canvas canvas, Camera camera, int steps) {
        if (!visible) {
            return;
        }
        // In Tiled, all layers are in line when the parallax origin is in the middle of the view.
        Area view = camera.view(style.parallaxX(), style.parallaxY());
        int dx = Canvas.pixel((1 - style.parallaxX()) * (view.width() / 2.0 - parallaxOrigin.x()));
        int dy = Canvas.pixel((1 - style.parallaxY()) * (view.height() / 2.0 - parallaxOrigin.y()));
        camera.draw(canvas, style.parallaxX(), style.parallaxY(), layer -> {
            drawInPlace(
                    layer,
                    Area.of(
                            view.x() - dx - MARGIN,
                            view.y() - dy - MARGIN,
                            view.width() + 2 * MARGIN,
                            view.height() + 2 * MARGIN),
                    steps);
            layer.shift(dx, dy);
        });
    }

    private void drawInPlace(Canvas canvas, Area view, int steps) {
        int x = Canvas.pixel(style.offsetX());
        int y = Canvas.pixel(style.offsetY());
        Area own = Area.of(view.x() - x, view.y() - y, view.width(), view.height());
        Drawable content = grid != null ? grid.draw(own, steps) : backdrop != null ? backdrop.draw(own) : null;
        if (content != null) {
            canvas.add(content);
            canvas.shift(x, y);
        }
        if (scenery != null) {
            scenery.draw(canvas, view, steps);
        }
    }
}
