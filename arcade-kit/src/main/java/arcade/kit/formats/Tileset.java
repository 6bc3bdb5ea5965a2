package arcade.kit.formats;

import static arcade.api.Pixels.MAX_SIDE;

import arcade.api.Area;
import arcade.api.Sprite;
import arcade.kit.animation.Animation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tiles that are cut from one picture, or have a picture each. */
final class Tileset {

    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    final int offsetX;
    final int offsetY;
    final boolean fitsGrid;
    final boolean keepsAspect;

    /** Where in a tile object its position lies, as shares of its width and height. */
    final double anchorX;

    final double anchorY;

    private final Node node;
    private final TiledFiles files;
    private final Map<Integer, Node> described = new LinkedHashMap<>();
    private final Map<Integer, MapTile> made = new HashMap<>();

    Tileset(Node node, TiledFiles files) {
        this.node = node;
        this.files = files;
        Node offset = node.find("tileoffset");
        offsetX = offset == null ? 0 : offset.integer("x", -MAX_SIDE, MAX_SIDE, 0);
        offsetY = offset == null ? 0 : offset.integer("y", -MAX_SIDE, MAX_SIDE, 0);
        fitsGrid = node.string("tilerendersize", "").equals("grid");
        keepsAspect = node.string("fillmode", "").equals("preserve-aspect-fit");
        String alignment = node.string("objectalignment", "");
        int index = ALIGNMENTS.indexOf(ALIGNMENTS.contains(alignment) ? alignment : "bottomleft");
        anchorX = index % 3 * 0.5;
        anchorY = Math.floorDiv(index, 3) * 0.5;
        node.all("image").forEach(files::picture);
        for (Node tile : node.all("tile")) {
            described.put(tile.integer("id", 0, MapTile.ID_BITS), tile);
            tile.all("image").forEach(files::picture);
        }
    }

    /** Returns the class of a tile or an object, which Tiled 1.9 saves under another name. */
    static String typeOf(Node node) {
        return node.string("type", node.string("class", ""));
    }

    /** Returns the first tile of a class. */
    @Nullable
    MapTile find(String type) {
        for (Map.Entry<Integer, Node> tile : described.entrySet()) {
            if (typeOf(tile.getValue()).equals(type)) {
                return tile(tile.getKey(), tile.getValue());
            }
        }
        return null;
    }

    /** Returns the tile with a local ID and flip flags, for a node that uses it. */
    MapTile tile(int flaggedId, Node user) {
        MapTile tile = made.get(flaggedId);
        if (tile == null) {
            Node description = described.getOrDefault(flaggedId & MapTile.ID_BITS, new Node(node.file, "", "tile"));
            tile = new MapTile(
                    this,
                    flaggedId,
                    typeOf(description),
                    MapProperties.NONE.with(description),
                    animation(description, picture(flaggedId & MapTile.ID_BITS, user)));
            made.put(flaggedId, tile);
        }
        return tile;
    }

    private Animation animation(Node tile, Sprite still) {
        Node animation = tile.find("animation");
        List<Node> frames = animation == null ? List.of() : animation.all("frame");
        if (frames.isEmpty()) {
            return Animation.ofMillis(List.of(still), 1);
        }
        List<Sprite> sprites = new ArrayList<>();
        int[] millis = new int[frames.size()];
        for (Node frame : frames) {
            millis[sprites.size()] = frame.integer("duration", 0, Integer.MAX_VALUE);
            sprites.add(picture(frame.integer("tileid", 0, MapTile.ID_BITS), frame));
            if (millis[sprites.size() - 1] == 0) {
                // Tiled stays on a frame that has no duration.
                millis[sprites.size() - 1] = 1;
                return Animation.ofMillis(sprites, Arrays.copyOf(millis, sprites.size()))
                        .once();
            }
        }
        return Animation.ofMillis(sprites, millis);
    }

    private Sprite picture(int id, Node user) {
        Node tile = described.get(id);
        Node own = tile == null ? null : tile.find("image");
        Node image = own != null ? own : node.find("image");
        Area source = image == null ? null : tile != null && own != null ? part(tile, own) : cell(id, image);
        if (image == null || source == null) {
            throw user.error("the tileset \"" + node.string("name", "") + "\" has no tile " + id);
        }
        return Sprite.of(files.picture(image), 0, 0).withSource(source);
    }

    private Area part(Node tile, Node image) {
        Area whole = files.size(image);
        return Area.of(
                tile.integer("x", 0, MAX_SIDE, 0),
                tile.integer("y", 0, MAX_SIDE, 0),
                tile.integer("width", 1, MAX_SIDE, whole.width()),
                tile.integer("height", 1, MAX_SIDE, whole.height()));
    }

    private @Nullable Area cell(int id, Node image) {
        int width = node.integer("tilewidth", 1, MAX_SIDE);
        int height = node.integer("tileheight", 1, MAX_SIDE);
        int margin = node.integer("margin", 0, MAX_SIDE, 0);
        int spacing = node.integer("spacing", 0, MAX_SIDE, 0);
        Area whole = files.size(image);
        int columns = (whole.width() - margin + spacing) / (width + spacing);
        int rows = (whole.height() - margin + spacing) / (height + spacing);
        if (columns < 1 || id / columns >= rows) {
            return null;
        }
        return Area.of(
                margin + id % columns * (width + spacing), margin + id / columns * (height + spacing), width, height);
    }
}
