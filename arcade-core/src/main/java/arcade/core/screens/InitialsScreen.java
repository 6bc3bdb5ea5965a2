package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Color;

/**
 * The three letters that a player leaves on a kiosk's score table, over keys for a mouse or a finger. Its targets are each
 * key's index in {@link #LETTERS}, {@link #placeTarget}, {@link #DELETE} and {@link #DONE}.
 */
public final class InitialsScreen {
    public static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
    public static final int DELETE = -1;
    public static final int DONE = -2;

    private static final int KEYS_IN_ROW = 14;
    private static final int KEYS_LEFT = 12;
    private static final int KEYS_TOP = 16;

    private InitialsScreen() {}

    public static int placeTarget(int place) {
        return DONE - 1 - place;
    }

    public static View draw(String initials, int chosen, String result, String hint) {
        TextGrid grid = new TextGrid();
        grid.dim();
        grid.dialog(Area.of(9, 1, 61, 22), "GAME OVER", Color.YELLOW);
        grid.centered(40, 5, result, Color.WHITE);
        grid.centered(40, 7, "ENTER YOUR INITIALS", Color.CYAN);
        for (int i = 0; i < initials.length(); i++) {
            int column = 32 + 8 * i;
            Area place = Area.of(column - 3, 9, 6, 5);
            grid.card(place, 2, i == chosen ? Color.INDIGO : Color.NAVY);
            grid.title(column, 11, initials.substring(i, i + 1), 4, i == chosen ? Color.YELLOW : Color.SILVER);
            grid.target(placeTarget(i), TextGrid.pixels(place));
            if (i == chosen) {
                grid.centered(column, 8, "▲▲", Color.YELLOW);
                grid.centered(column, 14, "▼▼", Color.YELLOW);
            }
        }
        for (int i = 0; i < LETTERS.length(); i++) {
            boolean current = LETTERS.charAt(i) == initials.charAt(chosen);
            key(grid, i, i, 3, LETTERS.substring(i, i + 1), current ? Color.INDIGO : Color.NAVY);
        }
        key(grid, DELETE, LETTERS.length(), 7, "DEL", Color.SLATE);
        key(grid, DONE, LETTERS.length() + 2, 7, "END", Color.FOREST);
        grid.caption(40, 22, Words.fit(hint, 54), Color.NIGHT, Color.GRAY);
        return grid.view();
    }

    private static void key(TextGrid grid, int target, int index, int width, String label, Color ground) {
        int column = KEYS_LEFT + index % KEYS_IN_ROW * 4;
        int row = KEYS_TOP + index / KEYS_IN_ROW * 2;
        grid.button(target, column, row, width, ground);
        grid.across(column + (width - label.length()) / 2, row, label, Color.WHITE);
    }
}
