package arcade.core.screens;

import arcade.api.Color;

/** The three letters that a player leaves on a kiosk's score table. */
public final class InitialsScreen {
    private InitialsScreen() {}

    public static View draw(String initials, int chosen, String result, String hint) {
        TextGrid grid = new TextGrid();
        grid.dim();
        grid.panel(18, 3, 44, 17, Color.NIGHT, Color.YELLOW);
        grid.title(40, 5, "GAME OVER", 2, Color.RED);
        grid.centered(40, 7, result, Color.WHITE);
        grid.centered(40, 9, "ENTER YOUR INITIALS", Color.CYAN);
        for (int i = 0; i < initials.length(); i++) {
            int column = 33 + 7 * i;
            grid.fill(column - 3, 12, 6, 5, i == chosen ? Color.INDIGO : Color.NAVY);
            grid.title(column, 14, initials.substring(i, i + 1), 4, i == chosen ? Color.YELLOW : Color.SILVER);
            if (i == chosen) {
                grid.centered(column, 11, "▲▲", Color.YELLOW);
                grid.centered(column, 17, "▼▼", Color.YELLOW);
            }
        }
        grid.caption(40, 19, Words.fit(hint, 40), Color.NIGHT, Color.GRAY);
        return grid.view();
    }
}
