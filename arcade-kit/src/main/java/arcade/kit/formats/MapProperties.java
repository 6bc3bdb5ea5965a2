package arcade.kit.formats;

import arcade.api.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The custom properties of a map, layer, tile or object. A member of a class property is named as in {@code
 * loot.gold}. Asking for a value as a type that it is not throws, and names its file and place.
 */
public final class MapProperties {
    static final MapProperties NONE = new MapProperties();

    /** Each node has its property's value as an attribute of the property's name. */
    private final Map<String, Node> values = new LinkedHashMap<>();

    private MapProperties() {}

    /** Returns these, and over them those of an element. */
    MapProperties with(Node owner) {
        if (owner.find("properties") == null) {
            return this;
        }
        MapProperties merged = new MapProperties();
        merged.values.putAll(values);
        merged.add(owner, "");
        return merged;
    }

    private void add(Node owner, String prefix) {
        for (Node list : owner.all("properties")) {
            for (Node property : list.all("property")) {
                String name = prefix + property.string("name");
                String type = property.string("type", "");
                if (type.equals("class")) {
                    add(property, name + ".");
                } else {
                    Node value = new Node(property.file, property.place, type);
                    value.attributes.put(name, property.string("value", property.text));
                    values.put(name, value);
                }
            }
        }
    }

    /** Returns the names of all that are set. */
    public List<String> names() {
        return List.copyOf(values.keySet());
    }

    /** Returns any property as text. A file is given by its path from the JAR's root. */
    public String text(String name, String fallback) {
        Node value = values.get(name);
        if (value == null) {
            return fallback;
        }
        return value.name.equals("file") && !value.string(name).isEmpty() ? value.path(name) : value.string(name);
    }

    /** Returns an int, or the id of the object that an object property refers to, which is 0 for none. */
    public int integer(String name, int fallback) {
        Node value = values.get(name);
        return value == null ? fallback : value.integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Returns a float or an int. */
    public double number(String name, double fallback) {
        Node value = values.get(name);
        return value == null ? fallback : value.number(name, fallback);
    }

    /** Returns a bool, which is false if it is not set. */
    public boolean flag(String name) {
        Node value = values.get(name);
        return value != null && value.flag(name, false);
    }

    /** Returns a colour. */
    public Color color(String name, Color fallback) {
        Node value = values.get(name);
        return value == null ? fallback : value.color(name, fallback);
    }
}
