package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Color;
import java.util.List;

/**
 * The top of a score table.
 *
 * @param mode the name of its mode, or an empty text
 * @param ranked whether the game has any table
 */
public record BestScores(String mode, boolean ranked, List<Row> rows) {
    public static final BestScores NONE = new BestScores("", false, List.of());

    private static final String CAPTION = "BEST SCORES";

    public record Row(String player, String score) {}

    /** Returns gold, silver or bronze for the first three ranks. */
    public static Color colorOf(int rank) {
        return rank == 1 ? Color.YELLOW : rank == 2 ? Color.WHITE : rank == 3 ? Color.ORANGE : Color.SILVER;
    }

    /** Draws it in some cells, which may be a single row. */
    void draw(TextGrid grid, Area area) {
        if (area.height() == 1) {
            line(grid, area);
            return;
        }
        int middle = area.x() + (area.width() + 1) / 2;
        int pitch = area.height() >= 2 * MenuScreen.SCORE_ROWS + 2 ? 2 : 1;
        int margin = area.width() > 24 ? 2 : 0;
        int top = area.y() + (area.height() - pitch * MenuScreen.SCORE_ROWS - 2) / 3;
        grid.card(area, 4, TextGrid.CARD);
        grid.centered(middle, top, CAPTION, Color.YELLOW);
        grid.centered(middle, top + 1, Words.fit(mode, area.width()), Color.GRAY);
        if (rows.isEmpty()) {
            int row = area.y() + area.height() / 2;
            grid.ornament(Trophy.of(TextGrid.x(middle) - 4, TextGrid.y(row) - 44, 3, Color.SLATE));
            grid.centered(middle, row + 1, ranked ? "No scores yet" : "Not ranked", Color.GRAY);
            grid.centered(middle, row + 2, ranked ? "Be the first!" : "", Color.SILVER);
        }
        int left = area.x() + margin;
        int width = area.width() - 2 * margin;
        for (int i = 0; i < rows.size(); i++) {
            Row each = rows.get(i);
            int row = top + 1 + pitch * (i + 1);
            grid.right(left + 2, row, Integer.toString(i + 1), Color.GRAY);
            grid.text(
                    left + 3,
                    row,
                    Words.fit(each.player(), width - 4 - each.score().length()),
                    colorOf(i + 1));
            grid.right(left + width, row, each.score(), colorOf(i + 1));
        }
        for (int i = rows.size(); !rows.isEmpty() && i < MenuScreen.SCORE_ROWS; i++) {
            grid.text(left, top + 1 + pitch * (i + 1), Words.padLeft(Integer.toString(i + 1), 2) + " ···", Color.SLATE);
        }
    }

    /** Writes as many as fit. */
    private void line(TextGrid grid, Area area) {
        grid.fill(area.x(), area.y(), area.width(), 1, Color.NAVY);
        grid.text(area.x() + 1, area.y(), CAPTION, Color.YELLOW);
        int column = area.x() + CAPTION.length() + 3;
        if (rows.isEmpty()) {
            grid.text(column, area.y(), ranked ? "None yet. Be the first!" : "Not ranked", Color.GRAY);
        }
        for (int i = 0; i < rows.size(); i++) {
            String text = (i + 1) + " " + Words.fit(rows.get(i).player(), 10) + " "
                    + rows.get(i).score();
            if (column + Words.width(text) <= area.x() + area.width()) {
                grid.text(column, area.y(), text, colorOf(i + 1));
            }
            column += Words.width(text) + 3;
        }
    }
}
