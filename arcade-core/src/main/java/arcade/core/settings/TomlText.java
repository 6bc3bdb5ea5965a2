package arcade.core.settings;

import com.electronwill.nightconfig.core.Config;
import com.electronwill.nightconfig.core.io.ParsingException;
import com.electronwill.nightconfig.toml.TomlFormat;
import com.electronwill.nightconfig.toml.TomlParser;
import com.electronwill.nightconfig.toml.TomlWriter;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A TOML document that knows where each of its values stands. night-config keeps no positions and stops at the first
 * error, so this class finds the statements and has their keys and values read one by one. That gives each a line
 * number, lets good lines outlive a bad one, and lets an edit leave every other byte alone. Paths are in lower case.
 */
final class TomlText {
    /** What decoding puts in the place of bytes that are not UTF-8. */
    static final String UNDECODABLE = "\uFFFD";

    private static final int DEEPEST = 16;

    /** A value, and its place in the text. */
    record Entry(List<String> path, Object value, int line, Table table, int start, int end) {}

    /** A section or an inline table, and the place where its first entry would go. */
    record Table(List<String> path, int start, boolean inline) {}

    private final String text;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();
    private final List<Problem> errors = new ArrayList<>();
    private final Map<List<String>, Integer> lineOfPath = new HashMap<>();

    TomlText(String text) {
        this.text = text;
        forbid(UNDECODABLE, "the text is not UTF-8; save it with that encoding");
        forbid("\r", "the line ends with CR alone; save the file with LF or CRLF line ends");
        int at = text.startsWith("\uFEFF") ? 1 : 0;
        Table table = section(List.of(), at);
        for (int line = 1; at < text.length(); line++) {
            int start = skipBlanks(at);
            at = nextLine(start);
            try {
                if (text.startsWith("[", start)) {
                    // The entries under a broken header belong to nothing.
                    table = null;
                    table = readHeader(start, line);
                } else if (table != null && start < text.length() && "#\r\n".indexOf(text.charAt(start)) < 0) {
                    int end = readEntry(table, start, "#\n", line);
                    for (; at <= end && at < text.length(); line++) {
                        at = nextLine(at);
                    }
                }
            } catch (ParsingException e) {
                errors.add(new Problem(line, String.valueOf(e.getMessage())));
            }
        }
    }

    String text() {
        return text;
    }

    List<Entry> entries() {
        return entries;
    }

    /** Returns what makes this no valid TOML. */
    List<Problem> errors() {
        return errors;
    }

    /** Returns the document with a string, number or list at this path, and nothing else changed. */
    TomlText with(List<String> path, Object value) {
        List<String> parent = path.subList(0, path.size() - 1);
        Entry sibling = null;
        for (Entry entry : entries) {
            if (entry.path().equals(path)) {
                return spliced(entry.start(), entry.end(), write(value));
            }
            if (startsWith(entry.path(), parent)
                    && startsWith(parent, entry.table().path())) {
                sibling = entry;
            }
        }
        Table home = sibling == null ? null : sibling.table();
        for (Table table : tables) {
            if (table.path().equals(parent) || (table.inline() && startsWith(parent, table.path()))) {
                home = table;
            }
        }
        if (home == null) {
            String header = newline() + "[" + String.join(".", parent) + "]" + newline();
            return lineInserted(text.length(), header + path.get(parent.size()) + " = " + write(value));
        }
        String key = String.join(".", path.subList(home.path().size(), path.size()));
        String statement = key + " = " + write(value);
        if (home.inline()) {
            boolean empty = text.startsWith("}", skipBlanks(home.start()));
            return spliced(home.start(), home.start(), " " + statement + (empty ? " " : ","));
        }
        int example = afterExample(home, key);
        return lineInserted(
                example >= 0 ? example : sibling != null ? nextLine(sibling.end()) : home.start(), statement);
    }

    /** Returns the start of the line below the section's commented-out example of this key, or -1. */
    private int afterExample(Table section, String key) {
        for (int at = section.start(); at < text.length() && !text.startsWith("[", skipBlanks(at)); ) {
            if (text.startsWith("# " + key + " = ", at)) {
                return nextLine(at);
            }
            at = nextLine(find(at, "#\n"));
        }
        return -1;
    }

    private TomlText lineInserted(int at, String line) {
        boolean unterminated = at == text.length() && at > tables.get(0).start() && !text.endsWith("\n");
        return spliced(at, at, (unterminated ? newline() : "") + line + newline());
    }

    private TomlText spliced(int start, int end, String replacement) {
        return new TomlText(text.substring(0, start) + replacement + text.substring(end));
    }

    private String newline() {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    private void forbid(String character, String cause) {
        String lines = text.replace("\r\n", "\n");
        int at = lines.indexOf(character);
        if (at >= 0) {
            errors.add(new Problem((int) lines.substring(0, at + 1).lines().count(), cause));
        }
    }

    private Table section(List<String> path, int start) {
        Table table = new Table(path, start, false);
        tables.add(table);
        return table;
    }

    private Table readHeader(int start, int line) {
        int brackets = text.startsWith("[[", start) ? 2 : 1;
        String header = text.substring(start, find(start + brackets, "#\n")).strip();
        if (!header.endsWith("]".repeat(brackets))) {
            throw new ParsingException("a section's name must end with ], alone on its line");
        }
        List<String> path = readKey(List.of(), header.substring(brackets, header.length() - brackets));
        if (brackets == 2) {
            // Each table of an array is one of its own. No setting lives in one.
            path.add("#".concat(Integer.toString(line)));
        }
        define(path, line);
        return section(path, nextLine(start));
    }

    /** Reads {@code key = value} up to one of the stops, and returns where that is. */
    private int readEntry(Table table, int from, String stops, int line) {
        int equals = find(from, "=#\n");
        if (!text.startsWith("=", equals)) {
            throw new ParsingException("expected name = value");
        }
        List<String> path = readKey(table.path(), text.substring(from, equals));
        int start = skipBlanks(equals + 1);
        int stop = find(start, stops);
        String source = text.substring(start, stop).stripTrailing();
        define(path, line);
        if (source.startsWith("{") && find(start + 1, "}") == start + source.length() - 1) {
            Table inline = new Table(path, start + 1, true);
            tables.add(inline);
            for (int at = skipBlanks(start + 1); at < start + source.length() - 1; ) {
                at = skipBlanks(readEntry(inline, at, ",}", line) + 1);
            }
        } else if (!source.contains(UNDECODABLE)) {
            entries.add(new Entry(path, readValue(source), line, table, start, start + source.length()));
        }
        return stop;
    }

    private void define(List<String> path, int line) {
        Integer first = lineOfPath.putIfAbsent(path, line);
        if (first != null) {
            throw new ParsingException(String.join(".", path) + " is already set on line " + first);
        }
    }

    private static List<String> readKey(List<String> table, String source) {
        if (source.length() - source.replace(".", "").length() > DEEPEST) {
            throw new ParsingException("the name has more than " + DEEPEST + " parts");
        }
        List<String> path = new ArrayList<>(table);
        List<String> plain = PlainToml.key(source);
        if (plain != null) {
            path.addAll(plain);
            return path;
        }
        Object level = parse(source.concat("=0"));
        while (level instanceof Config config && !config.isEmpty()) {
            Config.Entry only = config.entrySet().iterator().next();
            path.add(only.getKey().toLowerCase(Locale.ROOT));
            level = only.getRawValue();
        }
        if (path.size() == table.size()) {
            throw new ParsingException("\"" + source.strip() + "\" is no name");
        }
        return path;
    }

    private static Object readValue(String source) {
        if (source.isEmpty()) {
            throw new ParsingException("the value is missing after =");
        }
        Object plain = PlainToml.value(source);
        if (plain != null) {
            return plain;
        }
        boolean flag = source.equalsIgnoreCase("true") || source.equalsIgnoreCase("false");
        Config parsed = parse("v=".concat(flag ? source.toLowerCase(Locale.ROOT) : source));
        if (parsed == null) {
            String start = source.lines().findFirst().orElse("");
            throw new ParsingException("cannot read " + start + "; write a number, \"text in quotes\" or a [\"list\"]");
        }
        return parsed.get("v");
    }

    /** Returns null for what is no TOML. The library's messages speak of its own workings, so they are not passed on. */
    private static @Nullable Config parse(String statement) {
        try {
            return new TomlParser().parse(statement.concat("\n"));
        } catch (ParsingException | DateTimeException | IllegalArgumentException | IndexOutOfBoundsException e) {
            return null;
        }
    }

    /** Returns a value as TOML spells it. */
    static String write(Object value) {
        Config config = TomlFormat.newConfig();
        config.set("v", value);
        String statement = new TomlWriter().writeToString(config);
        return statement.substring(statement.indexOf('=') + 1).strip();
    }

    /** Returns the first of the stops that is outside strings, brackets and comments, or the end of the text. */
    private int find(int from, String stops) {
        int depth = 0;
        int at = from;
        while (at < text.length() && (depth > 0 || stops.indexOf(text.charAt(at)) < 0)) {
            char character = text.charAt(at);
            if (character == '[' || character == '{') {
                depth++;
            } else if (character == ']' || character == '}') {
                depth--;
            }
            if (depth > DEEPEST) {
                throw new ParsingException("brackets are open more than " + DEEPEST + " deep");
            }
            at = character == '#' ? nextLine(at) : character == '"' || character == '\'' ? afterString(at) : at + 1;
        }
        return at;
    }

    private int afterString(int start) {
        String quote = text.substring(start, start + 1);
        boolean multiline = text.startsWith(quote.repeat(3), start);
        String delimiter = quote.repeat(multiline ? 3 : 1);
        int at = start + delimiter.length();
        while (at < text.length() && (multiline || text.charAt(at) != '\n')) {
            // A multi-line string may end in quotes of its own, just before the closing three.
            if (text.startsWith(delimiter, at) && !(multiline && text.startsWith(quote, at + 3))) {
                return at + delimiter.length();
            }
            at += quote.equals("\"") && text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    private int nextLine(int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end + 1;
    }

    private static boolean startsWith(List<String> path, List<String> prefix) {
        return path.size() >= prefix.size() && path.subList(0, prefix.size()).equals(prefix);
    }
}
