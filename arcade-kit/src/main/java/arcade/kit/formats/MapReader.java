package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes the layers of one map from its nodes. */
final class MapReader {
    /** The most cells of a map, counted once for each tile layer. */
    private static final int MAX_CELLS = 1 << 22;

    /** The most pixels on a side, as for a world. */
    private static final int MAX_SIDE = 1_000_000;

    /** The slots of a direct-mapped cache, which spares most cells the search through the tilesets. */
    private static final int CACHED_TILES = 1 << 12;

    /** Global tile IDs for an area of cells. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Chunk(Node node, Area cells, int[] gids) {}

    /** A layer whose content is still to be read. */
    private record Leaf(Node node, List<Node> groups, List<Chunk> chunks) {}

    final Node map;
    final TiledFiles files;
    final int tileWidth;
    final int tileHeight;
    final TreeMap<Integer, Tileset> tilesets = new TreeMap<>();
    final List<MapLayer> layers = new ArrayList<>();

    /** The cells of the map, in Tiled's columns and rows. Only an infinite map starts elsewhere than at 0. */
    final Area extent;

    private final Map<String, Tileset> external = new HashMap<>();
    private final List<Leaf> leaves = new ArrayList<>();
    private final int[] cachedGids = new int[CACHED_TILES];
    private final @Nullable MapTile[] cachedTiles = new MapTile[CACHED_TILES];
    private long cellsRead;

    MapReader(Class<?> game, String path) {
        files = new TiledFiles(game);
        map = files.read(path, "map");
        if (!map.string("orientation").equals("orthogonal")) {
            throw map.wrong("orientation", map.string("orientation"), "orthogonal");
        }
        tileWidth = map.integer("tilewidth", 1, Pixels.MAX_SIDE);
        tileHeight = map.integer("tileheight", 1, Pixels.MAX_SIDE);
        for (Node tileset : map.all("tileset")) {
            tilesets.put(tileset.integer("firstgid", 1, MapTile.ID_BITS), tileset(tileset));
        }
        collect(map, List.of());
        extent = map.flag("infinite", false) ? usedCells() : size(map, 0, 0);
        long tileLayers =
                leaves.stream().filter(leaf -> leaf.node().name.equals("layer")).count();
        limit(map, tileLayers * extent.width() * extent.height());
        if ((long) extent.width() * tileWidth > MAX_SIDE || (long) extent.height() * tileHeight > MAX_SIDE) {
            throw map.error("the map is over the limit of 1,000,000 pixels on a side");
        }
        for (Leaf leaf : leaves) {
            layers.add(layer(leaf));
        }
    }

    private static void limit(Node node, long cells) {
        if (cells > MAX_CELLS) {
            throw node.error("the map is over the limit of 4,194,304 cells in all its tile layers");
        }
    }

    private static Area size(Node node, int column, int row) {
        return Area.of(column, row, node.integer("width", 1, MAX_SIDE), node.integer("height", 1, MAX_SIDE));
    }

    private Tileset tileset(Node node) {
        if (!node.has("source")) {
            return new Tileset(node, files);
        }
        return external.computeIfAbsent(
                node.path("source"), path -> new Tileset(files.follow(node, "source", "tileset"), files));
    }

    private void collect(Node parent, List<Node> groups) {
        for (Node node : parent.children) {
            switch (node.name) {
                case "layer" -> leaves.add(new Leaf(node, groups, chunks(node)));
                case "objectgroup", "imagelayer" -> leaves.add(new Leaf(node, groups, List.of()));
                case "group" -> {
                    List<Node> inner = new ArrayList<>(groups);
                    inner.add(node);
                    collect(node, inner);
                }
                default -> {}
            }
        }
    }

    private List<Chunk> chunks(Node layer) {
        Node data = layer.child("data");
        List<Chunk> chunks = new ArrayList<>();
        for (Node element : data.all("chunk")) {
            Area cells =
                    size(element, element.integer("x", -MAX_SIDE, MAX_SIDE), element.integer("y", -MAX_SIDE, MAX_SIDE));
            chunks.add(chunk(data, element, cells));
        }
        if (chunks.isEmpty() && !map.flag("infinite", false)) {
            chunks.add(chunk(data, data, size(layer, 0, 0)));
        }
        return chunks;
    }

    private Chunk chunk(Node data, Node holder, Area cells) {
        cellsRead += (long) cells.width() * cells.height();
        limit(holder, cellsRead);
        return new Chunk(holder, cells, TileData.decode(data, holder, cells.width() * cells.height()));
    }

    /** Returns the smallest area that holds cell 0, 0 and every tile. */
    private Area usedCells() {
        int left = 0;
        int top = 0;
        int right = 1;
        int bottom = 1;
        for (Leaf leaf : leaves) {
            for (Chunk chunk : leaf.chunks()) {
                Area cells = chunk.cells();
                for (int i = 0; i < chunk.gids().length; i++) {
                    if ((chunk.gids()[i] & MapTile.ID_BITS) != 0) {
                        left = Math.min(left, cells.x() + i % cells.width());
                        top = Math.min(top, cells.y() + i / cells.width());
                        right = Math.max(right, cells.x() + i % cells.width() + 1);
                        bottom = Math.max(bottom, cells.y() + i / cells.width() + 1);
                    }
                }
            }
        }
        return Area.of(left, top, right - left, bottom - top);
    }

    private MapLayer layer(Leaf leaf) {
        Node node = leaf.node();
        int shiftX = -extent.x() * tileWidth;
        int shiftY = -extent.y() * tileHeight;
        // Tiles are shifted by their cells.
        boolean tiles = node.name.equals("layer");
        LayerStyle style = new LayerStyle(tiles ? 0 : shiftX, tiles ? 0 : shiftY, 1, 1, Color.WHITE, true);
        for (Node group : leaf.groups()) {
            style = style.within(group);
        }
        style = style.within(node);
        MapLayer layer = new MapLayer(
                node,
                style,
                new MapObject.Point(
                        map.number("parallaxoriginx", 0) + shiftX, map.number("parallaxoriginy", 0) + shiftY));
        if (tiles) {
            layer.grid = grid(leaf.chunks(), style.tint());
        } else if (node.name.equals("imagelayer")) {
            layer.backdrop = backdrop(node, style.tint());
        } else {
            addObjects(layer, node, style);
        }
        return layer;
    }

    private TileGrid grid(List<Chunk> chunks, Color tint) {
        TileGrid grid = new TileGrid(extent.width(), extent.height(), tileWidth, tileHeight, tint);
        for (Chunk chunk : chunks) {
            Area inside = chunk.cells().intersection(extent);
            for (int row = inside.y(); row < inside.y() + inside.height(); row++) {
                fillRow(grid, chunk, row, inside.x(), inside.x() + inside.width());
            }
        }
        return grid;
    }

    private void fillRow(TileGrid grid, Chunk chunk, int row, int from, int to) {
        int[] gids = chunk.gids();
        int start = (row - chunk.cells().y()) * chunk.cells().width()
                - chunk.cells().x();
        for (int column = from; column < to; column++) {
            int gid = gids[start + column];
            if (gid != 0) {
                grid.set(column - extent.x(), row - extent.y(), cachedTile(gid, chunk.node()));
            }
        }
    }

    private @Nullable MapTile cachedTile(int gid, Node user) {
        // The flip flags go into the slot too, so that a tile and its mirror image do not evict each other.
        int slot = (gid ^ (gid >>> 20)) & (CACHED_TILES - 1);
        if (cachedGids[slot] != gid) {
            cachedTiles[slot] = tile(tilesets, gid, user);
            cachedGids[slot] = gid;
        }
        return cachedTiles[slot];
    }

    private static @Nullable MapTile tile(NavigableMap<Integer, Tileset> tilesets, int gid, Node user) {
        int id = gid & MapTile.ID_BITS;
        if (id == 0) {
            return null;
        }
        Map.Entry<Integer, Tileset> owner = tilesets.floorEntry(id);
        if (owner == null) {
            throw user.error("no tileset has the tile " + id);
        }
        return owner.getValue().tile(gid - owner.getKey(), user);
    }

    private @Nullable Backdrop backdrop(Node layer, Color tint) {
        Node image = layer.find("image");
        if (image == null || (image.string("source", "").isEmpty() && image.children.isEmpty())) {
            return null;
        }
        return new Backdrop(
                Sprite.of(files.picture(image), 0, 0).withTint(tint),
                layer.flag("repeatx", false) ? files.size(image).width() : 0,
                layer.flag("repeaty", false) ? files.size(image).height() : 0);
    }

    private void addObjects(MapLayer layer, Node node, LayerStyle style) {
        List<MapObject> scenery = new ArrayList<>();
        for (Node child : node.all("object")) {
            MapObject object = object(child, style);
            layer.objects.add(object);
            if (object.isVisible() && object.tile().isPresent() && object.type().isEmpty()) {
                scenery.add(object);
            }
        }
        if (!node.string("draworder", "").equals("index")) {
            scenery.sort(Comparator.comparingDouble(object -> object.anchor.y()));
        }
        layer.scenery = new Scenery(scenery, style.tint());
    }

    private MapObject object(Node own, LayerStyle style) {
        Node merged = new Node(own.file, own.place, own.name);
        List<Node> sources = new ArrayList<>(List.of(own));
        MapTile tile = null;
        if (own.has("template")) {
            Node template = files.follow(own, "template", "template");
            TreeMap<Integer, Tileset> itsTilesets = new TreeMap<>();
            for (Node tileset : template.all("tileset")) {
                itsTilesets.put(tileset.integer("firstgid", 1, MapTile.ID_BITS), tileset(tileset));
            }
            sources.add(0, template.child("object"));
            tile = tileOf(sources.get(0), itsTilesets);
        }
        tile = own.has("gid") ? tileOf(own, tilesets) : tile;
        MapProperties properties = tile == null ? MapProperties.NONE : tile.properties();
        for (Node source : sources) {
            merged.attributes.putAll(source.attributes);
            merged.children.addAll(source.children);
            properties = properties.with(source);
        }
        return new MapObject(merged, tile, properties, style.offsetX(), style.offsetY());
    }

    private static @Nullable MapTile tileOf(Node object, NavigableMap<Integer, Tileset> tilesets) {
        return tile(tilesets, TileData.gid(object, "gid", object.string("gid", "0")), object);
    }
}
