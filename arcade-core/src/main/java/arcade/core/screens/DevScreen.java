package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.List;

/** What an author sees over a game that is being written. */
public final class DevScreen {
    private static final int MAX_PANEL_LINES = 14;

    private DevScreen() {}

    /** Returns a panel of errors along the bottom, which leaves as much of the game in view as it can. */
    public static View errors(String title, List<String> errors, String hint) {
        int cells = TextGrid.COLUMNS - 4;
        List<String> lines = new ArrayList<>(Words.wrap(title, cells, 3));
        int titleLines = lines.size();
        for (String error : errors.subList(0, Math.min(errors.size(), MAX_PANEL_LINES))) {
            lines.addAll(isIndented(error) ? List.of(Words.fit(error, cells)) : Words.wrap(error, cells, 4));
        }
        int rows = Math.min(lines.size(), MAX_PANEL_LINES) + 2;
        int top = TextGrid.ROWS - rows;
        TextGrid grid = new TextGrid();
        grid.panel(0, top, TextGrid.COLUMNS, rows, Color.NIGHT, Color.RED);
        for (int i = 0; i < rows - 2; i++) {
            String line = lines.get(i);
            grid.text(
                    2,
                    top + 1 + i,
                    line,
                    i < titleLines ? Color.ORANGE : isIndented(line) ? Color.SILVER : Color.WHITE);
        }
        grid.caption(TextGrid.COLUMNS / 2, TextGrid.ROWS - 1, hint, Color.NIGHT, Color.GRAY);
        return grid.view();
    }

    private static boolean isIndented(String line) {
        return !line.isEmpty() && Character.isWhitespace(line.charAt(0));
    }

    /** Returns lines of text along the bottom of a screen of any size. */
    public static List<Drawable> overlay(List<String> printed, List<String> status, int width, int height) {
        int columns = Math.max(4, width / Text.CELL_WIDTH);
        List<String> wrapped = new ArrayList<>();
        status.forEach(line -> wrapped.addAll(Words.wrap(line, columns - 2, 4)));
        int row = height / Text.CELL_HEIGHT - printed.size() - wrapped.size();
        TextGrid grid = new TextGrid();
        for (String line : printed) {
            grid.fill(0, row, columns, 1, Color.NIGHT);
            grid.text(1, row++, Words.fit(line, columns - 2), Color.SILVER);
        }
        for (String line : wrapped) {
            grid.fill(0, row, columns, 1, Color.INDIGO);
            grid.text(1, row++, line, Color.WHITE);
        }
        return grid.view().drawables();
    }
}
