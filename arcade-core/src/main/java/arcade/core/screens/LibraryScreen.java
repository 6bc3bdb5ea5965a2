package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Sprite;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The library: a search field, filters, one page of games, and the chosen one's picture and description. Its targets are
 * each row's index, {@link #starTarget}, {@link #filterTarget}, {@link #SEARCH} and {@link #BACK}.
 *
 * @param rows those in view
 * @param chosen an index into them
 * @param picture the path of a picture the size of the menu's monitor, or null for none
 * @param count what the list's border says
 */
public record LibraryScreen(
        String query,
        List<String> filters,
        int filter,
        List<Row> rows,
        int chosen,
        String count,
        @Nullable String picture,
        String hint) {
    public static final int ROWS = 17;
    public static final int SEARCH = -1;
    public static final int BACK = -2;

    private static final int LIST_WIDTH = 37;
    private static final int PICTURE_LEFT = 39;
    private static final int PICTURE_MIDDLE = PICTURE_LEFT + 20;

    public record Row(Header game, Color accent, String players, boolean favorite) {}

    public static int starTarget(int row) {
        return ROWS + row;
    }

    public static int filterTarget(int filter) {
        return -3 - filter;
    }

    public View draw() {
        TextGrid grid = new TextGrid();
        grid.fill(0, 0, TextGrid.COLUMNS, TextGrid.ROWS, Color.NIGHT);
        grid.title(10, 1, "LIBRARY", 2, Color.CYAN);
        grid.fill(20, 1, 49, 1, Color.NAVY);
        grid.text(
                21,
                1,
                query.isEmpty() ? "Search…" : Words.fit(query, 46) + "_",
                query.isEmpty() ? Color.GRAY : Color.YELLOW);
        grid.target(SEARCH, 20, 1, 49, 1);
        grid.fill(71, 1, 8, 1, Color.NAVY);
        grid.text(73, 1, "Back", Color.SILVER);
        grid.target(BACK, 71, 1, 8, 1);
        filters(grid);
        list(grid);
        if (!rows.isEmpty()) {
            details(grid, rows.get(chosen));
        }
        grid.centered(TextGrid.COLUMNS / 2, 23, Words.fit(hint, 78), Color.GRAY);
        return grid.view();
    }

    private void filters(TextGrid grid) {
        int column = 1;
        for (int i = 0; i < filters.size(); i++) {
            int width = Words.width(filters.get(i)) + 2;
            grid.fill(column, 3, width, 1, i == filter ? Color.YELLOW : Color.NAVY);
            grid.across(
                    column,
                    3,
                    (i == filter ? "►" : " ") + filters.get(i) + " ",
                    i == filter ? Color.BLACK : Color.SILVER);
            grid.target(filterTarget(i), column, 3, width, 1);
            column += width + 1;
        }
    }

    private void list(TextGrid grid) {
        grid.panel(0, 4, LIST_WIDTH + 1, ROWS + 2, Color.NIGHT, Color.SLATE);
        grid.caption(LIST_WIDTH / 2 + 1, 5 + ROWS, count, Color.NIGHT, Color.GRAY);
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            boolean current = i == chosen;
            if (current) {
                grid.fill(1, 5 + i, LIST_WIDTH - 1, 1, row.accent());
            }
            grid.text(1, 5 + i, current ? "►" : "▌", current ? Color.BLACK : row.accent());
            grid.text(3, 5 + i, Words.fit(row.game().name(), 25), current ? Color.BLACK : Color.WHITE);
            grid.right(LIST_WIDTH - 3, 5 + i, row.players(), current ? Color.BLACK : Color.GRAY);
            grid.text(
                    LIST_WIDTH - 2,
                    5 + i,
                    row.favorite() ? "★" : "·",
                    current ? Color.BLACK : row.favorite() ? Color.YELLOW : Color.SLATE);
            grid.target(i, 1, 5 + i, LIST_WIDTH - 4, 1);
            grid.target(starTarget(i), LIST_WIDTH - 3, 5 + i, 3, 1);
        }
    }

    private void details(TextGrid grid, Row row) {
        grid.fill(PICTURE_LEFT, 5, 40, 12, Color.BLACK);
        if (picture != null) {
            grid.add(Sprite.of(picture, TextGrid.x(PICTURE_LEFT), TextGrid.y(5)));
        }
        grid.centered(PICTURE_MIDDLE, 17, Words.fit(row.game().name().toUpperCase(Locale.ROOT), 40), row.accent());
        List<String> lines = Words.wrap(row.game().description(), 40, 4);
        for (int i = 0; i < lines.size(); i++) {
            grid.centered(PICTURE_MIDDLE, 18 + i, lines.get(i), Color.WHITE);
        }
        if (!row.game().author().isEmpty()) {
            grid.centered(
                    PICTURE_MIDDLE,
                    18 + lines.size(),
                    Words.fit("By " + row.game().author(), 40),
                    Color.GRAY);
        }
    }
}
