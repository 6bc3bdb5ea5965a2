package arcade.core.cli;

import arcade.core.base.Printable;
import arcade.runtime.render.TextWidth;
import java.util.ArrayList;
import java.util.List;

/** Prints rows with their columns lined up. */
final class Table {
    private static final int CHUNK = 1 << 15;

    /** Each row is one string, with tabs between its cells, so that a long table takes little memory. */
    private final List<String> rows = new ArrayList<>();

    private final int[] widths;

    Table(int columns) {
        widths = new int[columns];
    }

    Table add(Object... cells) {
        StringBuilder row = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = Printable.line(String.valueOf(cells[column]));
            widths[column] = Math.max(widths[column], TextWidth.cells(cell));
            row.append(cell).append('\t');
        }
        rows.add(row.toString());
        return this;
    }

    void print(String indent) {
        StringBuilder text = new StringBuilder();
        for (String row : rows) {
            StringBuilder line = new StringBuilder(indent);
            String[] cells = row.split("\t", -1);
            for (int column = 0; column < widths.length; column++) {
                line.append(cells[column]).append(" ".repeat(widths[column] + 2 - TextWidth.cells(cells[column])));
            }
            text.append(line.toString().stripTrailing()).append(System.lineSeparator());
            if (text.length() > CHUNK) {
                System.out.print(text);
                text.setLength(0);
            }
        }
        System.out.print(text);
    }
}
