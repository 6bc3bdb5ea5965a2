package arcade.core.screens;

import static arcade.core.screens.TextGrid.x;
import static arcade.core.screens.TextGrid.y;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The menu: a list of games, and the chosen one's monitor, scores and actions. The monitor's picture is drawn over it. Its
 * targets are those of {@link GameList}, {@link #actionTarget} for each action, and the constants here.
 *
 * @param actions those of the game, and then those of the cabinet, which lie in the bottom row
 * @param gameActions how many are of the game
 * @param controls shown for a game that has no start card to show them
 * @param beat counts up a few times a second, for the lights; -1 if they stand still
 */
public record MenuScreen(
        String title,
        MenuLayout layout,
        GameList list,
        List<String> actions,
        int gameActions,
        int action,
        List<Control> controls,
        BestScores scores,
        Control player,
        Control display,
        String hint,
        String warning,
        long beat) {

    public static final int MONITOR = -1;
    public static final int WARNING = -2;
    public static final int PLAYER = -3;
    public static final int DISPLAY = -4;
    public static final int EARLIER = -5;
    public static final int LATER = -6;
    public static final int SCORES = -7;
    public static final int MONITOR_WIDTH = 320;
    public static final int MONITOR_HEIGHT = 192;
    public static final int SCORE_ROWS = 10;

    /** Out of 2,550 for white. */
    private static final int MIN_BRIGHTNESS = 1000;

    private static final List<Color> ACCENTS =
            List.of(Color.MAGENTA, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN, Color.VIOLET);

    /** A key, and what it does or changes. */
    public record Control(String key, String meaning) {}

    public static int actionTarget(int action) {
        return SCORES - 1 - action;
    }

    private static Color accent(int index) {
        return ACCENTS.get(index % ACCENTS.size());
    }

    /** Returns a game's own colour, light enough for black text, or else one by its place in the menu. */
    public static Color accent(Header game, int index) {
        Color color = game.color().orElse(accent(index));
        while (3 * (color.argb() >> 16 & 255) + 6 * (color.argb() >> 8 & 255) + (color.argb() & 255) < MIN_BRIGHTNESS) {
            color = color.mix(Color.WHITE, 0.1);
        }
        return color;
    }

    public View draw() {
        TextGrid grid = new TextGrid();
        CoverArt game = list.current();
        Color accent = game == null ? Color.VIOLET : game.accent();
        String name = game == null ? "NO GAMES" : game.game().name().toUpperCase(Locale.ROOT);
        grid.backdrop(layout.rows, accent);
        if (layout == MenuLayout.TERMINAL) {
            narrowHeader(grid, name, accent);
        } else {
            header(grid, name, accent);
        }
        list.draw(grid, layout);
        monitor(grid, accent);
        scores.draw(grid, layout.scores);
        grid.target(SCORES, TextGrid.pixels(layout.scores));
        if (game != null) {
            details(grid, game);
        }
        bar(grid);
        return grid.view();
    }

    private void header(TextGrid grid, String name, Color accent) {
        grid.marquee(accent, beat);
        title(grid, title, 10, 1, Words.width(title) <= 9 ? 2 : 1);
        grid.title(42, 1, Words.fit(name, 40), Words.width(name) <= 20 ? 2 : 1, Color.WHITE);
        setting(grid, PLAYER, "♦ ", player, Area.of(x(64), 6, x(15), y(1)), Color.YELLOW);
        setting(grid, DISPLAY, "■ ", display, Area.of(x(64), 6 + y(1), x(15), y(1)), Color.SILVER);
    }

    private void narrowHeader(TextGrid grid, String name, Color accent) {
        grid.fill(0, 0, TextGrid.COLUMNS, 1, accent.mix(Color.NIGHT, 0.72));
        title(grid, title, 10, 0, 1);
        grid.text(22, 0, Words.fit(name, 23), Color.WHITE);
        setting(grid, PLAYER, "♦ ", player, Area.of(x(46), 0, x(17), y(1)), Color.YELLOW);
        setting(grid, DISPLAY, "■ ", display, Area.of(x(65), 0, x(14), y(1)), Color.SILVER);
    }

    /** Writes a cabinet's title in many colours, centred on a cell's left edge and on the middle of a row. */
    static void title(TextGrid grid, String title, int middle, int row, int scale) {
        String text = Words.fit(title, 16);
        int column = middle - scale * Words.width(text) / 2;
        int top = y(row) - (scale - 1) * Text.CELL_HEIGHT / 2;
        for (int at = 0, i = 0; at < text.length(); i++) {
            int end = text.offsetByCodePoints(at, 1);
            String letter = text.substring(at, end);
            grid.add(Text.of(letter, x(column), top, accent(i)).withScale(scale));
            column += scale * Words.width(letter);
            at = end;
        }
    }

    /** Writes a value, and after it the key that changes it if there is room. */
    private static void setting(TextGrid grid, int target, String mark, Control setting, Area area, Color color) {
        if (setting.meaning().isEmpty()) {
            return;
        }
        int columns = area.width() / Text.CELL_WIDTH;
        String text = Words.fit(mark + setting.meaning(), columns);
        grid.add(Text.of(text, area.x(), area.y(), color));
        if (!setting.key().isEmpty() && Words.width(text) + Words.width(setting.key()) < columns) {
            grid.add(Text.of(setting.key(), area.x() + x(Words.width(text) + 1), area.y(), Color.GRAY));
        }
        grid.target(target, area);
    }

    private void monitor(TextGrid grid, Color accent) {
        Area area = layout.monitor;
        Color frame = accent.mix(Color.NIGHT, 0.35);
        if (layout == MenuLayout.TERMINAL) {
            // The frame is of characters, and its bottom edge lies under the scores.
            grid.panel(area.x() - 1, area.y() - 1, area.width() + 2, area.height() + 2, Color.NIGHT, frame);
        } else {
            grid.bezel(area, frame);
        }
        grid.fill(area.x(), area.y(), area.width(), area.height(), Color.BLACK);
        grid.target(MONITOR, TextGrid.pixels(area));
        if (list.count() == 0) {
            int middle = area.x() + area.width() / 2;
            int row = area.y() + area.height() / 2;
            grid.title(middle, row - 2, "INSERT GAME", 2, beat % 4 < 2 ? Color.WHITE : Color.GRAY);
            grid.centered(middle, row + 1, "Drop a JAR into the lib folder", Color.GRAY);
        }
    }

    private void details(TextGrid grid, CoverArt art) {
        Header game = art.game();
        Area area = layout.details;
        String about = Words.about(game);
        List<String> lines = Words.wrap(about, area.width(), 2);
        for (int i = 0; i < lines.size(); i++) {
            grid.text(area.x(), area.y() + i, lines.get(i), Color.WHITE);
        }
        if (game.modes().isEmpty()) {
            ControlRows.draw(grid, Area.of(area.x(), area.y() + 2, area.width(), 2), controls);
        } else {
            List<String> modes = new ArrayList<>();
            for (GameMode mode : game.modes()) {
                modes.add(mode.name());
            }
            String players = Words.players(game);
            grid.text(
                    area.x(),
                    area.y() + 2,
                    Words.fit(String.join(" · ", modes), area.width() - players.length() - 2),
                    art.accent());
            grid.right(area.x() + area.width(), area.y() + 2, players, Color.GRAY);
        }
        int column = area.x();
        for (int i = 0; i < gameActions; i++) {
            int width = actions.get(i).length() + 4;
            int row = area.y() + area.height() - 1;
            grid.button(actionTarget(i), column, row, width, i == action ? Color.YELLOW : Color.INDIGO);
            grid.across(
                    column + 1,
                    row,
                    (i == action ? "►" : " ") + actions.get(i) + " ",
                    i == action ? Color.BLACK : Color.WHITE);
            column += width + 1;
        }
    }

    private void bar(TextGrid grid) {
        int row = layout.rows - 1;
        grid.fill(0, row, TextGrid.COLUMNS, 1, Color.NAVY);
        int column = TextGrid.COLUMNS;
        for (int i = gameActions; i < actions.size(); i++) {
            column -= actions.get(i).length() + 2;
        }
        grid.text(1, row, Words.fit(hint, column - 2), Color.GRAY);
        for (int i = gameActions; i < actions.size(); i++) {
            grid.tab(actionTarget(i), column, row, actions.get(i), i == action, Color.NAVY);
            column += actions.get(i).length() + 2;
        }
        if (!warning.isEmpty()) {
            grid.fill(0, row - 1, TextGrid.COLUMNS, 1, Color.MAROON);
            grid.text(1, row - 1, Words.fit(warning, 78), Color.CREAM);
            grid.target(WARNING, 0, row - 1, TextGrid.COLUMNS, 1);
        }
    }
}
