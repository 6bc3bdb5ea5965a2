package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Header;
import arcade.api.Rect;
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

    /** Returns lines of text along the bottom of a screen of any size. What the game printed gives way to the status. */
    public static List<Drawable> overlay(List<String> printed, List<String> status, int width, int height) {
        // On any larger screen, lines in the small font would overlap in a terminal of 80x23.
        boolean small =
                width <= Header.DEFAULT_WIDTH / 2 && height < Header.DEFAULT_HEIGHT / 2 - Text.SMALL_CELL_HEIGHT;
        Text cell = text("0", 0, 0, Color.WHITE, small);
        int cells = Math.max(2, width / cell.width() - 2);
        int rows = height / cell.height();
        List<Line> lines = new ArrayList<>();
        printed.forEach(line -> lines.add(new Line(Words.fit(line, cells), Color.SILVER, Color.NIGHT)));
        for (String line : status) {
            Words.wrap(line, cells, Math.max(1, rows))
                    .forEach(part -> lines.add(new Line(part, Color.WHITE, Color.INDIGO)));
        }
        List<Drawable> drawables = new ArrayList<>();
        int shown = Math.min(rows, lines.size());
        int y = (rows - shown) * cell.height();
        for (Line line : lines.subList(lines.size() - shown, lines.size())) {
            drawables.add(Rect.of(0, y, width, cell.height(), line.ground()));
            drawables.add(text(line.text(), cell.width(), y, line.color(), small));
            y += cell.height();
        }
        return drawables;
    }

    private record Line(String text, Color color, Color ground) {}

    private static Text text(String text, int x, int y, Color color, boolean small) {
        Text normal = Text.of(text, x, y, color);
        return small ? normal.withSmallFont() : normal;
    }
}
