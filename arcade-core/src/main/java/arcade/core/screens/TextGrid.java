package arcade.core.screens;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects a screen's drawables, placed by column and row so that a terminal shows them exactly. */
final class TextGrid {
    static final int COLUMNS = Header.DEFAULT_WIDTH / Text.CELL_WIDTH;
    static final int ROWS = Header.DEFAULT_HEIGHT / Text.CELL_HEIGHT;

    private final List<Drawable> drawables = new ArrayList<>();
    private final Map<Integer, Area> targets = new HashMap<>();

    static int x(int column) {
        return column * Text.CELL_WIDTH;
    }

    static int y(int row) {
        return row * Text.CELL_HEIGHT;
    }

    void add(Drawable drawable) {
        drawables.add(drawable);
    }

    /** Adds what would only clutter a small terminal. */
    void ornament(Drawable drawable) {
        add(drawable.withGlyph(Glyph.NONE));
    }

    void text(int column, int row, String text, Color color) {
        if (!text.isEmpty()) {
            add(Text.of(text, x(column), y(row), color));
        }
    }

    /** Writes text that ends just before a column. */
    void right(int column, int row, String text, Color color) {
        add(Text.of(text, x(column), y(row), color).withAlign(Align.RIGHT));
    }

    /** Writes text around a cell's left edge; an odd number of characters lies half a cell further left. */
    void centered(int column, int row, String text, Color color) {
        across(column - (Words.width(text) + 1) / 2, row, text, color);
    }

    /** Writes text from a column on, anchored at its middle, which matters in terminals with more than 80 columns. */
    void across(int column, int row, String text, Color color) {
        add(Text.of(text, x(column) + x(Words.width(text)) / 2, y(row), color).withAlign(Align.CENTER));
    }

    /** Writes enlarged text with a shadow, centred on a cell's left edge and on the middle of a row. */
    void title(int column, int row, String text, int scale, Color color) {
        int top = y(row) - (scale - 1) * Text.CELL_HEIGHT / 2;
        ornament(Text.of(text, x(column) + 2, top + 2, Color.BLACK.withAlpha(160))
                .withAlign(Align.CENTER)
                .withScale(scale));
        add(Text.of(text, x(column), top, color).withAlign(Align.CENTER).withScale(scale));
    }

    void fill(int column, int row, int columns, int rows, Color color) {
        add(Rect.of(x(column), y(row), x(columns), y(rows), color));
    }

    /** Darkens the screen that this one lies over. */
    void dim() {
        fill(0, 0, COLUMNS, ROWS, Dialog.DIMMING);
    }

    /** Draws a panel whose border is made of characters. */
    void panel(int column, int row, int columns, int rows, Color ground, Color border) {
        String rule = "─".repeat(columns - 2);
        fill(column, row, columns, rows, ground);
        text(column, row, "╭" + rule + "╮", border);
        for (int side = row + 1; side < row + rows - 1; side++) {
            text(column, side, "│", border);
            text(column + columns - 1, side, "│", border);
        }
        text(column, row + rows - 1, "╰" + rule + "╯", border);
    }

    /** Writes on a panel's border. */
    void caption(int column, int row, String text, Color ground, Color color) {
        String padded = " " + text + " ";
        fill(column - (Words.width(padded) + 1) / 2, row, Words.width(padded), 1, ground);
        centered(column, row, padded, color);
    }

    void target(int number, int column, int row, int columns, int rows) {
        targets.put(number, Area.of(x(column), y(row), x(columns), y(rows)));
    }

    /** Adds another grid's drawables and targets, some rows further down. */
    void place(TextGrid part, int rows) {
        drawables.addAll(
                rows == 0 ? part.drawables : List.of(Group.of(part.drawables).withOffset(0, y(rows))));
        for (Map.Entry<Integer, Area> target : part.targets.entrySet()) {
            Area area = target.getValue();
            targets.put(target.getKey(), Area.of(area.x(), area.y() + y(rows), area.width(), area.height()));
        }
    }

    View view() {
        return new View(List.copyOf(drawables), targets);
    }
}
