package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A panel over a dimmed screen, with a title, some lines and a list to choose from. Its targets are the items' indexes,
 * {@link #LESS}, {@link #EARLIER}, {@link #LATER} and {@link #CLOSE}.
 *
 * @param width in cells, border included
 */
public record Dialog(String title, Color accent, int width, List<Note> notes, List<Item> items, String hint) {
    /** What lies over the screen beneath. */
    public static final Color DIMMING = Color.BLACK.withAlpha(150);

    /** The left arrow of the chosen item's value. */
    public static final int LESS = -1;

    public static final int EARLIER = -2;
    public static final int LATER = -3;
    public static final int CLOSE = -4;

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
    public record Item(String label, String value, boolean adjustable, IntConsumer act, Color color) {
        public Item(String label, String value, boolean adjustable, IntConsumer act) {
            this(label, value, adjustable, act, Color.WHITE);
        }

        public Item withColor(Color other) {
            return new Item(label, value, adjustable, act, other);
        }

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
        return draw(chosen, first, false);
    }

    /** Does the same, with or without the button that closes it. */
    public View draw(int chosen, int first, boolean closable) {
        TextGrid grid = new TextGrid();
        grid.dim();
        drawOn(grid, MIDDLE, TextGrid.ROWS, chosen, first, closable);
        return grid.view();
    }

    /** Draws the panel alone, centred on a column and within the first so many rows. */
    void drawOn(TextGrid grid, int middle, int rows, int chosen, int first, boolean closable) {
        int height = fixedRows() + visibleItems();
        int left = middle - width / 2;
        int top = Math.max(0, (rows - height) / 2);
        Area panel = Area.of(left, top, width, height);
        grid.dialog(panel, title, accent);
        if (closable) {
            grid.closeButton(CLOSE, panel);
        }
        int row = top + TITLE_ROWS;
        for (Note note : notes) {
            grid.centered(middle, row++, Words.fit(note.text(), width - 4), note.color());
        }
        row = top + height - 2 - visibleItems();
        for (int i = first; i < first + visibleItems(); i++) {
            item(grid, i, i == chosen, left + 2, row++);
        }
        if (visibleItems() < items.size()) {
            grid.centered(middle, row, (chosen + 1) + " of " + items.size(), Color.GRAY);
            grid.tab(EARLIER, middle - 10, row, "▲", false, Color.NIGHT);
            grid.tab(LATER, middle + 6, row, "▼", false, Color.NIGHT);
        }
        if (!hint.isEmpty()) {
            grid.caption(middle, top + height - 1, Words.fit(hint, width - 6), Color.NIGHT, Color.GRAY);
        }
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
        grid.text(column, row, label, chosen ? Color.BLACK : item.color());
        grid.right(
                column + columns - 1, row, value, chosen ? Color.BLACK : item.adjustable() ? Color.YELLOW : Color.GRAY);
        grid.target(index, column, row, columns, 1);
        if (item.adjustable() && chosen) {
            grid.target(LESS, column + columns - Words.width(value) - 3, row, 4, 1);
        }
    }
}
