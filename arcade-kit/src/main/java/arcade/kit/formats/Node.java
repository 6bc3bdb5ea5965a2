package arcade.kit.formats;

import arcade.api.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An XML element or a JSON object. It knows its file and its place there, and so does each error about it. */
final class Node {
    final String file;
    final String place;
    final Map<String, String> attributes = new LinkedHashMap<>();
    final List<Node> children = new ArrayList<>();
    String name;
    String text = "";

    Node(String file, String place, String name) {
        this.file = file;
        this.place = place;
        this.name = name;
    }

    /** Adds a child that is at the same place. */
    Node add(String name) {
        Node child = new Node(file, place, name);
        children.add(child);
        return child;
    }

    List<Node> all(String name) {
        List<Node> all = new ArrayList<>();
        for (Node child : children) {
            if (child.name.equals(name)) {
                all.add(child);
            }
        }
        return all;
    }

    @Nullable
    Node find(String name) {
        for (Node child : children) {
            if (child.name.equals(name)) {
                return child;
            }
        }
        return null;
    }

    Node child(String name) {
        Node child = find(name);
        if (child == null) {
            throw error("\"" + name + "\" is missing");
        }
        return child;
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    String string(String attribute) {
        String value = attributes.get(attribute);
        if (value == null) {
            throw error("\"" + attribute + "\" is missing");
        }
        return value;
    }

    String string(String attribute, String fallback) {
        return attributes.getOrDefault(attribute, fallback);
    }

    double number(String attribute, double fallback) {
        return has(attribute) ? number(attribute, string(attribute)) : fallback;
    }

    /** Reads a number that is a part of this node. */
    double number(String what, String value) {
        try {
            double number = Double.parseDouble(value);
            if (Double.isFinite(number)) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw wrong(what, value, "a number");
    }

    int integer(String attribute, int least, int most) {
        double number = number(attribute, string(attribute));
        if (number < least || number > most || number != (int) number) {
            throw wrong(attribute, string(attribute), "a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    int integer(String attribute, int least, int most, int fallback) {
        return has(attribute) ? integer(attribute, least, most) : fallback;
    }

    boolean flag(String attribute, boolean fallback) {
        return switch (string(attribute, fallback ? "1" : "0")) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw wrong(attribute, string(attribute), "true or false");
        };
    }

    Color color(String attribute, Color fallback) {
        String value = string(attribute, "");
        if (value.isEmpty()) {
            return fallback;
        }
        if (!value.matches("#?([0-9a-fA-F]{6}|[0-9a-fA-F]{8})")) {
            throw wrong(attribute, value, "a colour, #RRGGBB or #AARRGGBB");
        }
        String digits = value.replace("#", "");
        int bits = (int) Long.parseLong(digits, 16);
        return digits.length() == 6 ? Color.rgb(bits) : Color.argb(bits);
    }

    /** Returns the path from the JAR's root of a file that an attribute names from this file's folder. */
    String path(String attribute) {
        String relative = string(attribute).replace('\\', '/');
        String path = Documents.normalize(file.substring(0, file.lastIndexOf('/') + 1) + relative);
        if (relative.startsWith("/") || relative.contains(":") || path.startsWith("..")) {
            throw error(relative + " is outside the game's resources: move it there, and link it again");
        }
        return path;
    }

    IllegalArgumentException wrong(String what, String value, String expected) {
        String shown = value.length() > 40 ? value.substring(0, 40) + "…" : value;
        return error("\"" + what + "\" must be " + expected + ", not \"" + shown + "\"");
    }

    IllegalArgumentException error(String problem) {
        return new IllegalArgumentException(file + (place.isEmpty() ? "" : ", " + place) + ": " + problem);
    }
}
