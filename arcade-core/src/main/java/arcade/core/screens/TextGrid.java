package arcade.core.screens;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects a screen's drawables, placed by column and row so that a terminal shows them exactly. */
final class TextGrid {
    static final int COLUMNS = Header.DEFAULT_WIDTH / Text.CELL_WIDTH;
    static final int ROWS = Header.DEFAULT_HEIGHT / Text.CELL_HEIGHT;

    /** The ground of cards and bars. */
    static final Color CARD = Color.NIGHT.mix(Color.NAVY, 0.6);

    private static final int BANDS = 12;

    private final List<Drawable> drawables = new ArrayList<>();
    private final Map<Integer, Area> targets = new LinkedHashMap<>();

    static int x(int column) {
        return column * Text.CELL_WIDTH;
    }

    static int y(int row) {
        return row * Text.CELL_HEIGHT;
    }

    static Area pixels(Area cells) {
        return Area.of(x(cells.x()), y(cells.y()), x(cells.width()), y(cells.height()));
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

    /** Adds a rectangle with cut corners, given in pixels, as an ornament. */
    void plate(int x, int y, int width, int height, Color color) {
        ornament(Rect.of(x + 2, y, width - 4, height, color));
        ornament(Rect.of(x, y + 2, width, height - 4, color));
    }

    /** Fills cells with a plate that is some pixels larger on every side. */
    void card(Area cells, int margin, Color color) {
        plate(
                x(cells.x()) - margin,
                y(cells.y()) - margin,
                x(cells.width()) + 2 * margin,
                y(cells.height()) + 2 * margin,
                color);
        fill(cells.x(), cells.y(), cells.width(), cells.height(), color);
    }

    /** Draws the ground of a button, which needs the rows above and below its own too, and makes it a target. */
    void button(int target, int column, int row, int columns, Color color) {
        plate(x(column), y(row) - 2, x(columns), y(1) + 9, color.mix(Color.BLACK, 0.45));
        plate(x(column), y(row) - 4, x(columns), y(1) + 8, color);
        fill(column, row, columns, 1, color);
        targets.put(target, Area.of(x(column), y(row) - 7, x(columns), y(1) + 14));
    }

    /** Draws a choice that is marked while it is the chosen one. It is two cells wider than its label. */
    void tab(int target, int column, int row, String label, boolean chosen, Color ground) {
        int width = Words.width(label) + 2;
        fill(column, row, width, 1, chosen ? Color.YELLOW : ground);
        across(column, row, (chosen ? "►" : " ") + label + " ", chosen ? Color.BLACK : Color.SILVER);
        target(target, column, row, width, 1);
    }

    /** Fills a screen of so many rows with the background, which is tinted towards the top. */
    void backdrop(int rows, Color accent) {
        fill(0, 0, COLUMNS, rows, Color.NIGHT);
        int band = y(rows) / BANDS;
        for (int i = 0; i < BANDS - 1; i++) {
            ornament(Rect.of(0, i * band, x(COLUMNS), band, Color.NIGHT.mix(accent, 0.2 * (BANDS - 1 - i) / BANDS)));
        }
    }

    /** Draws the band across the top three rows. Its lights move with a beat, and stand still at -1. */
    void marquee(Color accent, long beat) {
        fill(0, 0, COLUMNS, 3, accent.mix(Color.NIGHT, 0.72));
        lights(y(3), accent, beat);
    }

    /** Draws a line of lights right across the screen, at a height in pixels. */
    void lights(int y, Color accent, long beat) {
        ornament(Rect.of(0, y - 4, x(COLUMNS), 6, accent.mix(Color.NIGHT, 0.35)));
        ornament(Rect.of(0, y + 2, x(COLUMNS), 2, Color.BLACK.withAlpha(110)));
        for (int i = 0; i < COLUMNS / 2; i++) {
            ornament(Rect.of(
                    16 * i + 6,
                    y - 2,
                    4,
                    2,
                    (i + 4 - (beat & 3)) % 4 == 0 ? Color.WHITE : accent.mix(Color.NIGHT, 0.7)));
        }
    }

    /** Frames a picture that fills some cells. */
    void bezel(Area cells, Color color) {
        plate(x(cells.x()) - 4, y(cells.y()) - 4, x(cells.width()) + 8, y(cells.height()) + 8, color);
        ornament(Rect.of(x(cells.x()) - 2, y(cells.y()) - 2, x(cells.width()) + 4, y(cells.height()) + 4, Color.BLACK));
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
        if (text.isEmpty()) {
            return;
        }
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
        plate(x(column) + 4, y(row) + 6, x(columns), y(rows), Color.BLACK.withAlpha(120));
        fill(column, row, columns, rows, ground);
        text(column, row, "╭" + rule + "╮", border);
        for (int side = row + 1; side < row + rows - 1; side++) {
            text(column, side, "│", border);
            text(column + columns - 1, side, "│", border);
        }
        text(column, row + rows - 1, "╰" + rule + "╯", border);
    }

    /** Draws a panel with a title, which takes its first four rows. */
    void dialog(Area cells, String title, Color accent) {
        panel(cells.x(), cells.y(), cells.width(), cells.height(), Color.NIGHT, accent);
        for (int i = 0; i < 6; i++) {
            Color glow = Color.NIGHT.mix(accent, 0.04 * (6 - i));
            ornament(Rect.of(x(cells.x() + 1) - 1, y(cells.y()) + 11 + 8 * i, x(cells.width() - 2) + 2, 8, glow));
        }
        int room = cells.width() - 4;
        title(
                cells.x() + cells.width() / 2,
                cells.y() + 2,
                Words.fit(title, room),
                2 * Words.width(title) <= room ? 2 : 1,
                accent);
    }

    /** Puts a target for leaving a panel on its top right corner. */
    void closeButton(int target, Area panel) {
        int column = panel.x() + panel.width() - 4;
        caption(column + 1, panel.y(), "×", Color.NIGHT, Color.SILVER);
        target(target, column - 2, panel.y(), 6, 2);
    }

    /** Writes on a panel's border. */
    void caption(int column, int row, String text, Color ground, Color color) {
        String padded = " " + text + " ";
        fill(column - (Words.width(padded) + 1) / 2, row, Words.width(padded), 1, ground);
        centered(column, row, padded, color);
    }

    void target(int number, Area pixels) {
        targets.put(number, pixels);
    }

    void target(int number, int column, int row, int columns, int rows) {
        targets.put(number, Area.of(x(column), y(row), x(columns), y(rows)));
    }

    View view() {
        return new View(List.copyOf(drawables), targets);
    }
}
