package arcade.kit.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a maze that is drawn as text, by the rules of {@link Maze#parse(String, Map)}. */
final class MazeText<T extends Enum<T>> {
    private final Map<Character, T> legend;
    private final List<Row> rows = new ArrayList<>();
    private int indent = Integer.MAX_VALUE;

    /** A line that is not blank, numbered as an editor would. */
    private record Row(int line, String text) {}

    MazeText(String text, Map<Character, T> legend) {
        this.legend = new TreeMap<>(legend);
        List<String> lines = text.replace("\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) {
                add(new Row(i + 1, lines.get(i).stripTrailing()));
            }
        }
        if (rows.isEmpty()) {
            throw error(1, 0, "the map has no rows");
        }
    }

    private void add(Row row) {
        if (spaceIsCell() && !rows.isEmpty()) {
            int expected = rows.get(rows.size() - 1).line() + 1;
            if (row.line() != expected) {
                throw error(expected, 0, "a blank line could be a row of spaces or nothing: remove it or fill it in");
            }
        }
        rows.add(row);
        indent = Math.min(indent, indentOf(row));
    }

    Maze<T> read() {
        int columns = width(rows.get(0));
        if (spaceIsCell()) {
            for (Row row : rows) {
                columns = Math.max(columns, width(row));
            }
        }
        Maze<T> maze = Maze.filled(columns, rows.size(), typeAt(rows.get(0), start(rows.get(0))));
        for (int y = 0; y < rows.size(); y++) {
            Row row = rows.get(y);
            if (spaceIsCell() && !row.text().regionMatches(0, rows.get(0).text(), 0, indent)) {
                throw error(row.line(), 0, "the indentation mixes tabs and spaces: use the same on every line");
            }
            for (int x = 0; x < columns; x++) {
                maze.set(new Cell(x, y), typeAt(row, start(row) + x));
            }
            if (width(row) > columns) {
                throw uneven(row, start(row) + columns);
            }
        }
        return maze;
    }

    private T typeAt(Row row, int index) {
        if (index >= row.text().length() && !spaceIsCell()) {
            throw uneven(row, index);
        }
        char symbol = index < row.text().length() ? row.text().charAt(index) : ' ';
        char otherCase = Character.isUpperCase(symbol) ? Character.toLowerCase(symbol) : Character.toUpperCase(symbol);
        T type = legend.get(legend.containsKey(symbol) ? symbol : otherCase);
        if (type == null) {
            throw error(row.line(), index, name(row.text().codePointAt(index)) + " is not in the legend " + legend);
        }
        return type;
    }

    private static String name(int symbol) {
        if (symbol == '\t') {
            return "a tab";
        }
        return symbol >= ' ' && symbol <= '~' ? "'" + (char) symbol + "'" : String.format("U+%04X", symbol);
    }

    private boolean spaceIsCell() {
        return legend.containsKey(' ');
    }

    private int start(Row row) {
        return spaceIsCell() ? indent : indentOf(row);
    }

    private int width(Row row) {
        return row.text().length() - start(row);
    }

    private static int indentOf(Row row) {
        return row.text().length() - row.text().stripLeading().length();
    }

    private IllegalArgumentException uneven(Row row, int index) {
        return error(
                row.line(), index, "this row has " + width(row) + " cells, but the first has " + width(rows.get(0)));
    }

    private static IllegalArgumentException error(int line, int index, String cause) {
        return new IllegalArgumentException("Maze, line " + line + ", column " + (index + 1) + ": " + cause);
    }
}
