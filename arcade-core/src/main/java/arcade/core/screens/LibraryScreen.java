package arcade.core.screens;

import static arcade.core.screens.TextGrid.x;
import static arcade.core.screens.TextGrid.y;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Text;
import java.util.List;

/**
 * The library: a search field, filters, a grid of covers, and a line about the chosen game. Its targets are each tile's
 * index, {@link #starTarget}, {@link #filterTarget} and the constants here.
 *
 * @param tiles those in view
 * @param chosen an index into them, or -1 while the cursor is on the filters
 * @param count says how many games there are
 * @param empty what stands in the place of the tiles if there are none
 */
public record LibraryScreen(
        MenuLayout layout,
        String query,
        List<String> filters,
        int filter,
        List<Tile> tiles,
        int chosen,
        String count,
        String empty,
        String hint) {
    public static final int COLUMNS = 5;
    public static final int SEARCH = -1;
    public static final int BACK = -2;
    public static final int EARLIER = -3;
    public static final int LATER = -4;

    private static final int STARS = 1000;
    private static final int TOP = 5;
    private static final int TILE_COLUMNS = CoverArt.Size.TILE.width / Text.CELL_WIDTH;
    private static final int PICTURE_ROWS = CoverArt.Size.TILE.height / Text.CELL_HEIGHT;
    private static final int PITCH = PICTURE_ROWS + 2;

    /** {@code star} is "★" for a favourite, and else what marks the place for one, if anything. */
    public record Tile(CoverArt art, String star) {}

    /** Returns how many rows of tiles show at once. */
    public static int rows(MenuLayout layout) {
        return (layout.rows - TOP - 1) / PITCH;
    }

    public static int starTarget(int tile) {
        return STARS + tile;
    }

    public static int filterTarget(int filter) {
        return LATER - 1 - filter;
    }

    public View draw() {
        TextGrid grid = new TextGrid();
        grid.backdrop(layout.rows, Color.SKY);
        grid.fill(0, 0, TextGrid.COLUMNS, 3, Color.SKY.mix(Color.NIGHT, 0.72));
        grid.title(8, 1, "LIBRARY", 2, Color.WHITE);
        grid.button(SEARCH, 17, 1, 52, Color.NIGHT);
        grid.text(
                18,
                1,
                query.isEmpty() ? "Search…" : Words.fit(query, 49) + "_",
                query.isEmpty() ? Color.GRAY : Color.YELLOW);
        grid.button(BACK, 71, 1, 8, Color.INDIGO);
        grid.across(73, 1, "Back", Color.WHITE);
        filters(grid);
        for (int i = 0; i < tiles.size(); i++) {
            tile(grid, i, 1 + i % COLUMNS * (TILE_COLUMNS + 2), TOP + i / COLUMNS * PITCH);
        }
        if (tiles.isEmpty()) {
            grid.centered(TextGrid.COLUMNS / 2, 12, empty, Color.SILVER);
        }
        grid.fill(0, layout.rows - 1, TextGrid.COLUMNS, 1, Color.NAVY);
        grid.centered(TextGrid.COLUMNS / 2, layout.rows - 1, Words.fit(hint, 78), Color.GRAY);
        if (chosen >= 0 && chosen < tiles.size()) {
            about(grid, tiles.get(chosen).art());
        }
        return grid.view();
    }

    private void filters(TextGrid grid) {
        grid.fill(0, 3, TextGrid.COLUMNS, 1, Color.NAVY);
        int column = 1;
        for (int i = 0; i < filters.size(); i++) {
            String label = filters.get(i);
            if (i == filter && chosen >= 0) {
                grid.fill(column, 3, label.length() + 2, 1, Color.SKY);
                grid.across(column, 3, "[" + label + "]", Color.BLACK);
            } else {
                grid.tab(filterTarget(i), column, 3, label, i == filter, Color.NAVY);
            }
            column += label.length() + 3;
        }
        grid.right(72, 3, count, Color.SILVER);
        grid.tab(EARLIER, 73, 3, "▲", false, Color.NAVY);
        grid.tab(LATER, 76, 3, "▼", false, Color.NAVY);
    }

    private void tile(TextGrid grid, int index, int column, int row) {
        Tile tile = tiles.get(index);
        boolean current = index == chosen;
        Color ground = current ? Color.YELLOW : TextGrid.CARD;
        int margin = current ? 4 : 2;
        int label = row + PICTURE_ROWS;
        grid.plate(
                x(column) - margin,
                y(row) - margin,
                x(TILE_COLUMNS) + 2 * margin,
                y(PICTURE_ROWS + 1) + margin + 1,
                ground);
        grid.add(
                tile.art().draw(CoverArt.Size.TILE, TextGrid.pixels(Area.of(column, row, TILE_COLUMNS, PICTURE_ROWS))));
        grid.fill(column, label, TILE_COLUMNS, 1, ground);
        int room = TILE_COLUMNS - (tile.star().isEmpty() ? 0 : 1);
        grid.text(
                column,
                label,
                Words.fit((current ? "►" : " ") + tile.art().game().name(), room),
                current ? Color.BLACK : Color.WHITE);
        grid.target(index, column, row, TILE_COLUMNS, PICTURE_ROWS + 1);
        if (!tile.star().isEmpty()) {
            grid.text(column + TILE_COLUMNS - 1, label, tile.star(), current ? Color.BLACK : Color.YELLOW);
            grid.target(starTarget(index), column + TILE_COLUMNS - 2, label, 3, 1);
        }
    }

    private void about(TextGrid grid, CoverArt art) {
        Header game = art.game();
        int row = layout.rows - 2;
        String name = Words.width(game.name()) > TILE_COLUMNS - 2 ? game.name() + " · " : "";
        String players = Words.players(game);
        String text = Words.about(game);
        grid.fill(0, row, TextGrid.COLUMNS, 1, Color.NAVY);
        grid.text(1, row, Words.fit(name + text, 76 - players.length()), Color.WHITE);
        grid.right(79, row, players, Color.SKY);
    }
}
