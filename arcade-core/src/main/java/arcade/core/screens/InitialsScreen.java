package arcade.core.screens;

import arcade.api.Color;

/** The three letters that a player leaves on a kiosk's score table. */
public final class InitialsScreen {
    private InitialsScreen() {}

    public static View draw(String initials, int chosen, long score) {
        Sheet sheet = new Sheet();
        sheet.dim();
        sheet.panel(18, 3, 44, 17, Color.NIGHT, Color.YELLOW);
        sheet.title(40, 5, "GAME OVER", 2, Color.RED);
        sheet.centered(40, 7, "SCORE " + Words.number(score), Color.WHITE);
        sheet.centered(40, 9, "ENTER YOUR INITIALS", Color.CYAN);
        for (int i = 0; i < initials.length(); i++) {
            int column = 33 + 7 * i;
            sheet.fill(column - 3, 12, 6, 5, i == chosen ? Color.INDIGO : Color.NAVY);
            sheet.title(column, 14, initials.substring(i, i + 1), 4, i == chosen ? Color.YELLOW : Color.SILVER);
            if (i == chosen) {
                sheet.centered(column, 11, "▲▲", Color.YELLOW);
                sheet.centered(column, 17, "▼▼", Color.YELLOW);
            }
        }
        sheet.caption(40, 19, "↑↓ letter · A next · START done", Color.NIGHT, Color.GRAY);
        return sheet.view();
    }
}
