package arcade.core.screens;

import arcade.api.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A panel over a dimmed screen, with a title, some lines and a list to choose from. Its targets are the items' indexes.
 *
 * @param width in cells, border included
 */
public record Dialog(String title, Color accent, int width, List<Note> notes, List<Item> items, String hint) {
    /** What lies over the screen beneath. */
    public static final Color DIMMING = Color.BLACK.withAlpha(150);

    private static final int MIDDLE = TextGrid.COLUMNS / 2;
    private static final int TITLE_ROWS = 4;

    /** A centred line of text. */
    public record Note(String text, Color color) {
        public static final Note GAP = new Note("", Color.WHITE);

        /** Returns a paragraph that fits a dialog of this width. */
        public static List<Note> wrapped(String text, int width, int maxLines, Color color) {
            List<Note> notes = new ArrayList<>();
            for (String line : Words.wrap(text, width - 4, maxLines)) {
                notes.add(new Note(line, color));
            }
            return notes;
        }
    }

    /**
     * A line that can be chosen, with a value or a hotkey at its right.
     *
     * @param act receives 0 when it is chosen; if it is adjustable, also -1 for left and 1 for right
     */
    public record Item(String label, String value, boolean adjustable, IntConsumer act) {
        public static Item action(String label, String value, Runnable action) {
            return new Item(label, value, false, direction -> action.run());
        }

        /** Returns an item whose value steps back or on. Choosing it steps on. */
        public static Item setting(String label, String value, IntConsumer step) {
            return new Item(label, value, true, direction -> step.accept(direction == 0 ? 1 : direction));
        }
    }

    /** Returns how many items show at once. */
    public int visibleItems() {
        return Math.min(items.size(), Math.max(1, TextGrid.ROWS - fixedRows()));
    }

    private int fixedRows() {
        return TITLE_ROWS + notes.size() + (notes.isEmpty() || items.isEmpty() ? 0 : 1) + 2;
    }

    /** Draws it with one item chosen, and the list scrolled to begin at another. */
    public View draw(int chosen, int first) {
        int height = fixedRows() + visibleItems();
        int left = MIDDLE - width / 2;
        int top = Math.max(0, (TextGrid.ROWS - height) / 2);
        TextGrid grid = new TextGrid();
        grid.dim();
        grid.panel(left, top, width, height, Color.NIGHT, accent);
        grid.title(MIDDLE, top + 2, Words.fit(title, width - 4), 2 * Words.width(title) <= width - 4 ? 2 : 1, accent);
        int row = top + TITLE_ROWS;
        for (Note note : notes) {
            grid.centered(MIDDLE, row++, Words.fit(note.text(), width - 4), note.color());
        }
        row = top + height - 2 - visibleItems();
        for (int i = first; i < first + visibleItems(); i++) {
            item(grid, i, i == chosen, left + 2, row++);
        }
        if (visibleItems() < items.size()) {
            grid.centered(MIDDLE, row, (chosen + 1) + " of " + items.size(), Color.GRAY);
        }
        if (!hint.isEmpty()) {
            grid.caption(MIDDLE, top + height - 1, Words.fit(hint, width - 6), Color.NIGHT, Color.GRAY);
        }
        return grid.view();
    }

    private void item(TextGrid grid, int index, boolean chosen, int column, int row) {
        Item item = items.get(index);
        int columns = width - 4;
        String value = Words.fit(item.value(), columns / 2);
        value = item.adjustable() && chosen ? "◄ " + value + " ►" : value + (item.adjustable() ? "  " : "");
        if (chosen) {
            grid.fill(column, row, columns, 1, accent);
        }
        String label = (chosen ? "► " : "  ") + Words.fit(item.label(), columns - Words.width(value) - 4);
        grid.text(column, row, label, chosen ? Color.BLACK : Color.WHITE);
        grid.right(
                column + columns - 1, row, value, chosen ? Color.BLACK : item.adjustable() ? Color.YELLOW : Color.GRAY);
        grid.target(index, column, row, columns, 1);
    }
}
