package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Text;
import java.util.List;
import java.util.Locale;

/** The on-screen keyboard, for typing with a pad or a mouse. Its targets are the keys' indexes, and {@link #CLOSE}. */
public final class KeypadScreen {
    public static final int CLOSE = -1;
    public static final int COLUMNS = 11;
    public static final String SPACE = "SPC";
    public static final String DELETE = "DEL";
    public static final String DONE = "OK";
    public static final String SHIFT = "a/A";
    public static final List<String> KEYS = List.of(("A B C D E F G H I J " + DELETE + " K L M N O P Q R S T " + SHIFT
                    + " U V W X Y Z - _ . ! " + SPACE + " 0 1 2 3 4 5 6 7 8 9 " + DONE)
            .split(" "));

    private static final int KEY_WIDTH = 3;
    private static final int WIDTH = COLUMNS * KEY_WIDTH + 5;
    private static final int HEIGHT = KEYS.size() / COLUMNS + 2;

    private KeypadScreen() {}

    /** Draws it along the bottom of a screen of this size. */
    public static View over(int width, int height, int chosen, boolean lowerCase) {
        TextGrid grid = new TextGrid();
        int left = Math.max(0, (width / Text.CELL_WIDTH - WIDTH) / 2);
        int top = Math.max(0, height / Text.CELL_HEIGHT - HEIGHT);
        grid.panel(left, top, WIDTH, HEIGHT, Color.NIGHT, Color.CYAN);
        keys(grid, left + 2, top + 1, chosen, lowerCase);
        return grid.view();
    }

    /** Draws it as a dialog, under the name that is being typed. */
    public static View forName(String title, String name, String hint, int chosen, boolean lowerCase) {
        TextGrid grid = new TextGrid();
        grid.dim();
        grid.dialog(Area.of(10, 2, 60, 19), title, Color.CYAN);
        grid.card(Area.of(13, 6, 54, 3), 0, Color.NAVY);
        grid.title(40, 7, name + "_", Words.width(name) < 26 ? 2 : 1, Color.YELLOW);
        for (int i = 0; i < KEYS.size(); i++) {
            boolean special = KEYS.get(i).length() > 1;
            int column = 15 + i % COLUMNS * 4 + (special ? 1 : 0);
            int row = 11 + i / COLUMNS * 2;
            grid.button(i, column, row, special ? 9 : 3, i == chosen ? Color.CYAN : special ? Color.SLATE : Color.NAVY);
            String label = i == chosen ? "[" + label(i, lowerCase) + "]" : label(i, lowerCase);
            grid.across(
                    column + ((special ? 9 : 3) - label.length()) / 2,
                    row,
                    label,
                    i == chosen ? Color.BLACK : Color.WHITE);
        }
        grid.caption(40, 20, hint, Color.NIGHT, Color.GRAY);
        grid.closeButton(CLOSE, Area.of(10, 2, 60, 19));
        return grid.view();
    }

    /** Returns what a key is marked with. */
    public static String label(int key, boolean lowerCase) {
        String label = KEYS.get(key);
        return lowerCase && label.length() == 1 ? label.toLowerCase(Locale.ROOT) : label;
    }

    private static void keys(TextGrid grid, int left, int top, int chosen, boolean lowerCase) {
        for (int i = 0; i < KEYS.size(); i++) {
            boolean special = KEYS.get(i).length() > 1;
            int column = left + i % COLUMNS * KEY_WIDTH + (special ? 1 : 0);
            int row = top + i / COLUMNS;
            if (i == chosen) {
                grid.fill(column, row, KEY_WIDTH, 1, Color.CYAN);
            }
            String label =
                    special ? KEYS.get(i) : i == chosen ? "[" + label(i, lowerCase) + "]" : " " + label(i, lowerCase);
            grid.text(column, row, label, i == chosen ? Color.BLACK : special ? Color.YELLOW : Color.WHITE);
            grid.target(i, column, row, KEY_WIDTH, 1);
        }
    }
}
