package arcade.core.cli;

import arcade.core.base.Printable;
import arcade.runtime.render.TextWidth;
import java.util.ArrayList;
import java.util.List;

/** Prints rows with their columns lined up. */
final class Table {
    private final List<String[]> rows = new ArrayList<>();
    private final int[] widths;

    Table(int columns) {
        widths = new int[columns];
    }

    Table add(Object... values) {
        String[] cells = new String[widths.length];
        for (int column = 0; column < widths.length; column++) {
            cells[column] = Printable.line(String.valueOf(values[column]));
            widths[column] = Math.max(widths[column], TextWidth.cells(cells[column]));
        }
        rows.add(cells);
        return this;
    }

    /** Returns how many rows have yet to be printed. */
    int size() {
        return rows.size();
    }

    /** Prints the rows that have been added since the last call. No column gets narrower than it was then. */
    void print(String indent) {
        StringBuilder text = new StringBuilder();
        for (String[] cells : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < widths.length; column++) {
                line.append(cells[column]).append(" ".repeat(widths[column] + 2 - TextWidth.cells(cells[column])));
            }
            text.append(line.toString().stripTrailing()).append(System.lineSeparator());
        }
        rows.clear();
        System.out.print(text);
    }
}
