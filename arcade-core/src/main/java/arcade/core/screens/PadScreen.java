package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Text;
import java.util.List;

/** The small picture on a phone that serves as a pad: whose seat it is, and one line on the run. */
public final class PadScreen {
    private static final int COLUMNS = 40;
    private static final int ROWS = 4;

    public static final int WIDTH = COLUMNS * Text.CELL_WIDTH;
    public static final int HEIGHT = ROWS * Text.CELL_HEIGHT;

    private PadScreen() {}

    /** Takes the seat's number, which is 0 for none. */
    public static List<Drawable> draw(int seat, String name, String state) {
        TextGrid grid = new TextGrid();
        grid.fill(0, 0, COLUMNS, ROWS, Color.NAVY);
        grid.title(COLUMNS / 2, 1, Words.fit((seat == 0 ? "" : "P" + seat + " ") + name, COLUMNS / 2), 2, Color.YELLOW);
        grid.centered(COLUMNS / 2, 3, Words.fit(state, COLUMNS), Color.SILVER);
        return grid.view().drawables();
    }
}
