package arcade.kit.formats;

import arcade.api.Area;
import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files of one map: it reads each once, and lists the pictures that they name. */
final class TiledFiles {
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;

    private final Class<?> game;
    private final Map<String, Node> linked = new LinkedHashMap<>();
    private final Set<String> pictures = new LinkedHashSet<>();

    TiledFiles(Class<?> game) {
        this.game = game;
    }

    /** Reads a file whose root must be of a kind: map, tileset or template. */
    Node read(String path, String kind) {
        Node root = Documents.read(game, path);
        if (root.name.equals(Documents.JSON)) {
            TiledJson.convert(root);
        }
        if (!root.name.equals(kind)) {
            throw root.error("it is not a Tiled " + kind + (root.name.isEmpty() ? "" : ", but a " + root.name));
        }
        return root;
    }

    /** Reads the file that an attribute names. An error then also tells where it was named. */
    Node follow(Node link, String attribute, String kind) {
        String path = link.path(attribute);
        try {
            return linked.computeIfAbsent(kind + " " + path, key -> read(path, kind));
        } catch (IllegalArgumentException e) {
            throw link.error("cannot use the " + kind + ". " + e.getMessage());
        }
    }

    /** Returns the path of an image element's picture. */
    String picture(Node image) {
        if (image.has("trans")) {
            throw image.error(
                    "a transparent colour is not supported: turn it off, and give the picture an alpha channel");
        }
        if (image.string("source", "").isEmpty()) {
            throw image.error("an embedded picture is not supported: save it as a file");
        }
        String path = image.path("source");
        pictures.add(path);
        return path;
    }

    /** Returns the size of an image element's picture. JSON leaves it out for image layers, before Tiled 1.11.1. */
    Area size(Node image) {
        if (image.has("width")) {
            return Area.of(
                    0, 0, image.integer("width", 1, Pixels.MAX_SIDE), image.integer("height", 1, Pixels.MAX_SIDE));
        }
        String path = image.path("source");
        try (InputStream file = game.getResourceAsStream("/" + path)) {
            if (file != null) {
                DataInputStream png = new DataInputStream(file);
                if (png.readLong() == PNG_SIGNATURE) {
                    png.readLong();
                    return Area.of(0, 0, Math.max(1, png.readInt()), Math.max(1, png.readInt()));
                }
            }
        } catch (IOException e) {
            // Refused below.
        }
        throw image.error("the size of " + path + " is not given, and that file is missing or no PNG");
    }

    List<Resource> pictures() {
        List<Resource> resources = new ArrayList<>();
        for (String path : pictures) {
            resources.add(Resource.sprite(path));
        }
        return List.copyOf(resources);
    }
}
