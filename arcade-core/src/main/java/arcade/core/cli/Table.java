package arcade.core.cli;

import arcade.core.home.Printable;
import arcade.core.screens.Words;
import arcade.runtime.render.TextWidth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Prints rows with their columns lined up. */
final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    Table add(Object... cells) {
        List<String> row = new ArrayList<>(cells.length);
        for (Object cell : cells) {
            row.add(Printable.line(String.valueOf(cell)));
        }
        rows.add(row);
        return this;
    }

    void print(String indent) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], TextWidth.cells(row.get(column))));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < widths.length; column++) {
                line.append(Words.pad(row.get(column), widths[column] + 2));
            }
            text.append(line.toString().stripTrailing()).append(System.lineSeparator());
        }
        System.out.print(text);
    }
}
