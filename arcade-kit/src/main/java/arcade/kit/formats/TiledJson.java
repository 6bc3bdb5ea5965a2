package arcade.kit.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives the nodes of Tiled's JSON format the names and nesting of its TMX format, so that one reader serves both. */
final class TiledJson {
    private TiledJson() {}

    /** Converts a map, a tileset or a template in place. */
    static void convert(Node root) {
        if (List.of("1", "1.0", "1.1").contains(root.string("version", ""))) {
            throw root.error("it is JSON from before Tiled 1.2: save it again in a newer Tiled");
        }
        root.name = root.string("type", root.has("orientation") ? "map" : root.has("tilewidth") ? "tileset" : "");
        reshape(root);
    }

    private static void reshape(Node node) {
        List<Node> members = new ArrayList<>(node.children);
        node.children.clear();
        List<String> points = new ArrayList<>();
        for (Node member : members) {
            switch (member.name) {
                case "tilesets", "tileset" -> adopt(node, member, "tileset");
                case "tiles" -> adopt(node, member, "tile");
                case "objects", "object" -> adopt(node, member, "object");
                case "layers" -> adopt(node, member, layerName(member));
                case "animation" -> adopt(holder(node, "animation"), member, "frame");
                case "properties" -> property(node, member);
                case "chunks" -> {
                    member.text = member.string("data", "");
                    adopt(holder(node, "data"), member, "chunk");
                }
                case "polygon", "polyline" -> {
                    holder(node, member.name);
                    points.add(member.string("x") + "," + member.string("y"));
                }
                default -> {
                    member.text = member.string("text", "");
                    node.children.add(member);
                }
            }
        }
        if (node.name.equals("layer")) {
            Node data = holder(node, "data");
            data.text = node.string("data", "");
            data.attributes.put("encoding", node.string("encoding", "csv"));
            copy(node, "compression", data, "compression");
        } else if (node.name.equals("object")) {
            shape(node, String.join(" ", points));
        } else if (node.has("image")) {
            Node image = node.add("image");
            copy(node, "image", image, "source");
            copy(node, "imagewidth", image, "width");
            copy(node, "imageheight", image, "height");
            copy(node, "transparentcolor", image, "trans");
        }
    }

    private static String layerName(Node layer) {
        String type = layer.string("type");
        return switch (type) {
            case "tilelayer" -> "layer";
            case "objectgroup", "imagelayer", "group" -> type;
            default -> throw layer.wrong("type", type, "tilelayer, objectgroup, imagelayer or group");
        };
    }

    private static void adopt(Node parent, Node child, String name) {
        child.name = name;
        parent.children.add(child);
        reshape(child);
    }

    private static Node holder(Node node, String name) {
        Node holder = node.find(name);
        return holder != null ? holder : node.add(name);
    }

    private static void copy(Node from, String attribute, Node to, String as) {
        if (from.has(attribute)) {
            to.attributes.put(as, from.string(attribute));
        }
    }

    private static void shape(Node object, String points) {
        for (String shape : List.of("ellipse", "point")) {
            if (object.flag(shape, false)) {
                object.add(shape);
            }
        }
        for (Node child : object.children) {
            if (child.name.startsWith("poly")) {
                child.attributes.put("points", points);
            }
        }
    }

    private static void property(Node owner, Node property) {
        property.name = "property";
        holder(owner, "properties").children.add(property);
        Node value = property.find("value");
        if (value != null && property.string("type", "").equals("class")) {
            members(property, value);
        }
    }

    /** The value of a class property is an object of its members' values. */
    private static void members(Node property, Node value) {
        Node members = property.add("properties");
        for (Map.Entry<String, String> plain : value.attributes.entrySet()) {
            Node member = members.add("property");
            member.attributes.put("name", plain.getKey());
            member.attributes.put("value", plain.getValue());
        }
        for (Node inner : value.children) {
            Node member = members.add("property");
            member.attributes.put("name", inner.name);
            member.attributes.put("type", "class");
            members(member, inner);
        }
    }
}
