package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.List;

/** Strips of text and progress over a screen of any size. */
public final class Banners {
    private static final int MAX_LINES = 4;
    private static final int STATUS_COLUMNS = 26;

    private Banners() {}

    /** Returns a notice along the top. */
    public static List<Drawable> notice(String text, int width) {
        return strip(text, width, 0, Color.YELLOW, Color.BLACK);
    }

    /** Returns a note along the top, where games have their score and no player. */
    public static List<Drawable> note(String text, int width) {
        return strip(text, width, 0, Color.NIGHT, Color.SILVER);
    }

    /** Returns a prompt along the bottom. */
    public static List<Drawable> prompt(String text, int width, int height) {
        int rows = Words.wrap(text, columns(width) - 2, MAX_LINES).size();
        return strip(text, width, rows(height) - rows, Color.INDIGO, Color.WHITE);
    }

    private static List<Drawable> strip(String text, int width, int row, Color ground, Color ink) {
        List<String> lines = Words.wrap(text, columns(width) - 2, MAX_LINES);
        TextGrid grid = new TextGrid();
        grid.fill(0, row, columns(width), lines.size(), ground);
        for (int i = 0; i < lines.size(); i++) {
            grid.centered(columns(width) / 2, row + i, lines.get(i), ink);
        }
        return grid.view().drawables();
    }

    /** Returns one row along the bottom: a status, then a bar that is filled to a fraction. The bar is target 0. */
    public static View timeline(String status, double fraction, int width, int height) {
        int columns = columns(width);
        int row = rows(height) - 1;
        int left = Math.min(STATUS_COLUMNS, columns);
        int length = Math.max(0, columns - left - 1);
        int filled = (int) Math.round(fraction * length);
        TextGrid grid = new TextGrid();
        grid.fill(0, row, columns, 1, Color.NIGHT);
        grid.text(1, row, Words.fit(status, left - 2), Color.WHITE);
        grid.text(left, row, "━".repeat(filled), Color.CYAN);
        grid.text(left + filled, row, "─".repeat(length - filled), Color.GRAY);
        grid.target(0, left, row, length, 1);
        return grid.view();
    }

    /** Returns lines of help beneath the top row, where games show their score. Empty ones take no room. */
    public static List<Drawable> hints(List<String> texts, int width) {
        List<Drawable> strips = new ArrayList<>();
        int row = 1;
        for (String text : texts) {
            strips.addAll(text.isEmpty() ? List.of() : strip(text, width, row, Color.NIGHT, Color.SILVER));
            row += Words.wrap(text, columns(width) - 2, MAX_LINES).size();
        }
        return strips;
    }

    /** Returns a short label at the right, some rows above the bottom one. */
    public static List<Drawable> label(String text, int rowsUp, int width, int height) {
        return label(text, rowsUp, true, width, height);
    }

    /** Returns a label in one bottom corner or the other, which hides less of a game than a prompt. */
    public static List<Drawable> corner(String text, boolean right, int width, int height) {
        return label(text, 0, right, width, height);
    }

    private static List<Drawable> label(String text, int rowsUp, boolean right, int width, int height) {
        String line = Words.fit(text, columns(width) - 2);
        int left = right ? columns(width) - Words.width(line) - 2 : 0;
        int row = rows(height) - 1 - rowsUp;
        TextGrid grid = new TextGrid();
        grid.fill(left, row, Words.width(line) + 2, 1, Color.INDIGO);
        grid.text(left + 1, row, line, Color.WHITE);
        return grid.view().drawables();
    }

    /** Returns a button in the top right corner that leaves a screen. It is target 0. */
    public static View closeButton(int width) {
        return cornerButton("×", width);
    }

    /** Returns a button in the top right corner that pauses a game. It is target 0. */
    public static View pauseButton(int width) {
        return cornerButton("Pause", width);
    }

    private static View cornerButton(String label, int width) {
        int cells = Words.width(label) + 2;
        int column = columns(width) - cells;
        TextGrid grid = new TextGrid();
        grid.fill(column, 0, cells, 1, Color.INDIGO);
        grid.across(column + 1, 0, label, Color.WHITE);
        grid.target(0, column - 2, 0, cells + 2, 2);
        return grid.view();
    }

    /** Returns a bar of characters, filled to a fraction. */
    public static String bar(double fraction, int cells) {
        int filled = (int) Math.round(fraction * cells);
        return "█".repeat(filled) + "░".repeat(cells - filled);
    }

    private static int columns(int width) {
        return Math.max(4, (width + Text.CELL_WIDTH - 1) / Text.CELL_WIDTH);
    }

    private static int rows(int height) {
        return height / Text.CELL_HEIGHT;
    }
}
