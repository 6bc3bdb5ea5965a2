package arcade.kit.formats;

import arcade.kit.TextFile;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.codehaus.plexus.util.xml.pull.MXParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Reads XML and JSON files into {@link Node}s. Its two parsers, unlike the JDK's, also compile to WebAssembly. */
final class Documents {
    /** The name of a JSON file's root. */
    static final String JSON = "";

    private Documents() {}

    /** Reads a file of a game. Its content decides the format, not its name. */
    static Node read(Class<?> game, String path) {
        String file = normalize(path);
        String text = TextFile.read(game, file);
        String start = text.stripLeading();
        if (start.startsWith("<")) {
            return xml(file, text);
        } else if (start.startsWith("{")) {
            return json(file, text);
        }
        throw new Node(file, "", "").error(start.isEmpty() ? "it is empty" : "it is neither XML nor JSON in UTF-8");
    }

    /** Returns a path without empty parts, {@code .} and, where that can be done, {@code ..}. */
    static String normalize(String path) {
        List<String> parts = new ArrayList<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..")
                    && !parts.isEmpty()
                    && !parts.get(parts.size() - 1).equals("..")) {
                parts.remove(parts.size() - 1);
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    private static Node xml(String file, String text) {
        MXParser parser = new MXParser();
        try {
            parser.setInput(new StringReader(text));
            parser.nextTag();
            Node root = element(file, parser);
            parser.next();
            return root;
        } catch (XmlPullParserException | IOException e) {
            String problem = String.valueOf(e.getMessage()).split(" \\(position:| - expected", 2)[0];
            throw new Node(file, "line " + parser.getLineNumber(), "").error("the XML is broken: " + problem);
        }
    }

    private static Node element(String file, MXParser parser) throws XmlPullParserException, IOException {
        Node node = new Node(file, "line " + parser.getLineNumber(), parser.getName());
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            node.attributes.put(parser.getAttributeName(i), parser.getAttributeValue(i));
        }
        while (parser.next() != XmlPullParser.END_TAG) {
            if (parser.getEventType() == XmlPullParser.START_TAG) {
                node.children.add(element(file, parser));
            } else {
                node.text = parser.getText();
            }
        }
        return node;
    }

    private static Node json(String file, String text) {
        try {
            return object(new Node(file, "", JSON), JsonParser.object().from(text));
        } catch (JsonParserException e) {
            String problem = String.valueOf(e.getMessage()).split(" on line ", 2)[0];
            throw new Node(file, "line " + e.getLinePosition(), "").error("the JSON is broken: " + problem);
        }
    }

    /** Plain members become attributes, and objects children. So do the objects in an array, under the array's name. */
    private static Node object(Node node, Map<?, ?> members) {
        for (Map.Entry<?, ?> member : members.entrySet()) {
            String name = String.valueOf(member.getKey());
            String place = node.place.isEmpty() ? name : node.place + "." + name;
            Object value = member.getValue();
            if (value instanceof Map<?, ?> inner) {
                node.children.add(object(new Node(node.file, place, name), inner));
            } else if (value instanceof List<?> items) {
                array(node, name, place, items);
            } else if (value != null) {
                node.attributes.put(name, value.toString());
            }
        }
        return node;
    }

    /** An array of plain values becomes an attribute, with commas between them. */
    private static void array(Node node, String name, String place, List<?> items) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Map<?, ?> item) {
                node.children.add(object(new Node(node.file, place + "[" + i + "]", name), item));
            } else {
                plain.append(i == 0 ? "" : ",").append(items.get(i));
            }
        }
        if (plain.length() > 0) {
            node.attributes.put(name, plain.toString());
        }
    }
}
