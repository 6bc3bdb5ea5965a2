package arcade.core.screens;

import static arcade.core.screens.TextGrid.x;
import static arcade.core.screens.TextGrid.y;

import arcade.api.Area;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The menu: a cabinet with the chosen game on its marquee and its monitor, between a rack of games and the best scores.
 * Its targets are each game's index, {@link #actionTarget} for each action, {@link #MONITOR}, {@link #PLAYER}, {@link #DISPLAY} and {@link #WARNING}.
 *
 * @param upright whether it is {@link #UPRIGHT_HEIGHT} high, with a monitor of twice the size above the rack and the scores
 * @param game the index of the chosen game, if there are any
 * @param controls each a key and what it does
 * @param preview the path of the monitor's picture, or null for none
 * @param beat counts up a few times a second, for the lights; -1 if they stand still
 */
public record MenuScreen(
        String title,
        boolean upright,
        List<Header> games,
        int game,
        List<String> actions,
        int action,
        List<Control> controls,
        List<Score> scores,
        String player,
        String display,
        @Nullable String preview,
        String hint,
        String warning,
        long beat) {

    public static final int MONITOR = -1;
    public static final int WARNING = -2;
    public static final int PLAYER = -3;
    public static final int DISPLAY = -4;
    public static final int MONITOR_WIDTH = 320;
    public static final int MONITOR_HEIGHT = 192;
    public static final int SCORE_ROWS = 10;
    public static final int RACK_SLOTS = 6;

    /** With the usual width, that is 9 to 16. */
    public static final int UPRIGHT_HEIGHT = 71 * Text.CELL_HEIGHT;

    private static final int MIDDLE = TextGrid.COLUMNS / 2;
    /** Out of 2,550 for white. */
    private static final int MIN_BRIGHTNESS = 1000;

    private static final List<Color> ACCENTS =
            List.of(Color.MAGENTA, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN, Color.VIOLET);

    public record Control(String key, String meaning) {}

    public record Score(String player, String score) {}

    public static int actionTarget(int action) {
        return -5 - action;
    }

    public View draw() {
        TextGrid grid = new TextGrid();
        int rows = upright ? UPRIGHT_HEIGHT / Text.CELL_HEIGHT : TextGrid.ROWS;
        grid.fill(0, 0, TextGrid.COLUMNS, rows, Color.NIGHT);
        title(grid);
        grid.text(64, 0, "♦ " + Words.fit(player, 13), Color.YELLOW);
        grid.text(64, 1, "■ " + Words.fit(display, 13), Color.GRAY);
        grid.target(PLAYER, 64, 0, 16, 1);
        grid.target(DISPLAY, 64, 1, 16, 1);
        rack(grid, upright ? Area.of(0, 37, 40, 32) : Area.of(0, 2, 18, 14));
        scores(grid, upright ? Area.of(40, 37, 40, 32) : Area.of(62, 2, 18, 14));
        cabinet(grid);
        TextGrid lower = new TextGrid();
        controlPanel(lower);
        actions(lower);
        grid.place(lower, upright ? 13 : 0);
        grid.centered(
                MIDDLE,
                rows - 1,
                Words.fit(warning.isEmpty() ? hint : warning, 78),
                warning.isEmpty() ? Color.GRAY : Color.ORANGE);
        if (!warning.isEmpty()) {
            grid.target(WARNING, 0, rows - 1, TextGrid.COLUMNS, 1);
        }
        return grid.view();
    }

    /** Up to eight cells are written large. */
    private void title(TextGrid grid) {
        String text = Words.fit(title, 16);
        int scale = Words.width(text) <= 8 ? 2 : 1;
        int column = 9 - (scale * Words.width(text) + 1) / 2;
        for (int at = 0, i = 0; at < text.length(); i++) {
            int end = text.offsetByCodePoints(at, 1);
            String letter = text.substring(at, end);
            grid.add(Text.of(letter, x(column), scale == 2 ? 0 : y(1), beat % 16 == i ? Color.WHITE : accent(i))
                    .withScale(scale));
            column += scale * Words.width(letter);
            at = end;
        }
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

    private Color accentOfGame(int index) {
        return games.isEmpty() ? accent(index) : accent(games.get(index), index);
    }

    /** The panel is given in cells. */
    private void rack(TextGrid grid, Area panel) {
        int slots = panel.height() / 2 - 1;
        int inner = panel.width() - 2;
        grid.panel(0, panel.y(), panel.width(), panel.height(), Color.NIGHT, Color.SLATE);
        grid.caption(panel.width() / 2, panel.y(), "GAMES", Color.NIGHT, Color.CYAN);
        int first = Math.max(0, Math.min(game - slots / 2, games.size() - slots));
        for (int i = first; i < Math.min(games.size(), first + slots); i++) {
            int row = panel.y() + 2 + 2 * (i - first);
            boolean chosen = i == game;
            Color ground = chosen ? accentOfGame(i) : Color.NAVY;
            grid.ornament(Rect.of(x(1), y(row) - 4, x(inner), y(1) + 8, ground));
            grid.ornament(Rect.of(x(1), y(row + 1) + 2, x(inner), 2, ground.mix(Color.BLACK, 0.4)));
            grid.fill(1, row, inner, 1, ground);
            grid.text(1, row, chosen ? "►" : "▌", chosen ? Color.BLACK : accentOfGame(i));
            grid.text(3, row, Words.fit(games.get(i).name(), inner - 2), chosen ? Color.BLACK : Color.SILVER);
            grid.target(i, 1, row, inner, 1);
        }
        if (games.size() > slots) {
            grid.caption(
                    panel.width() / 2,
                    panel.y() + panel.height() - 1,
                    (game + 1) + " of " + games.size(),
                    Color.NIGHT,
                    Color.GRAY);
        }
    }

    private void scores(TextGrid grid, Area panel) {
        int margin = upright ? 4 : 0;
        int left = panel.x() + margin;
        int width = panel.width() - 2 * margin;
        grid.panel(panel.x(), panel.y(), panel.width(), panel.height(), Color.NIGHT, Color.SLATE);
        grid.caption(left + width / 2, panel.y(), "BEST SCORES", Color.NIGHT, Color.YELLOW);
        for (int i = 0; i < SCORE_ROWS; i++) {
            int row = panel.y() + 2 + i * (panel.height() / SCORE_ROWS);
            Color color = i >= scores.size() ? Color.SLATE : i == 0 ? Color.YELLOW : i < 3 ? Color.CREAM : Color.SILVER;
            String points = i < scores.size() ? scores.get(i).score() : "0";
            String name = i < scores.size() ? scores.get(i).player() : "···";
            grid.right(left + 3, row, Integer.toString(i + 1), i < scores.size() ? Color.GRAY : color);
            grid.text(left + 4, row, Words.fit(name, width - 6 - points.length()), color);
            grid.right(left + width - 1, row, points, color);
        }
    }

    private void cabinet(TextGrid grid) {
        Color accent = accentOfGame(game);
        int sides = upright ? y(3) : y(17) - 8;
        grid.add(
                upright
                        ? Rect.of(0, y(3), Header.DEFAULT_WIDTH, y(27) - 8, Color.NAVY)
                        : Rect.of(x(18), y(3), x(44), y(14) - 8, Color.NAVY));
        grid.fill(18, 0, 44, 3, accent.mix(Color.NIGHT, 0.6));
        grid.ornament(Rect.of(x(18), y(3) - 2, x(44), 4, accent));
        grid.ornament(Rect.of(x(18), 0, 3, sides, accent));
        grid.ornament(Rect.of(x(62) - 3, 0, 3, sides, accent));
        for (int i = 0; i < 21; i++) {
            Color bulb = (i + beat) % 3 == 0 ? Color.WHITE : accent.mix(Color.NIGHT, 0.25);
            grid.ornament(Circle.of(x(20) - 2 + 16 * i, 2, 4, bulb));
        }
        String name = games.isEmpty() ? "NO GAMES" : games.get(game).name().toUpperCase(Locale.ROOT);
        grid.title(MIDDLE, 1, Words.fit(name, 36), Words.width(name) <= 17 ? 2 : 1, Color.WHITE);
        grid.text(20, 1, "★", beat % 4 < 2 ? Color.YELLOW : accent);
        grid.text(59, 1, "★", beat % 4 < 2 ? accent : Color.YELLOW);

        monitor(grid, upright ? 2 : 1);
    }

    private void monitor(TextGrid grid, int scale) {
        int left = MIDDLE - 20 * scale;
        grid.add(Rect.of(x(left - 1), y(4) - 8, x(40 * scale + 2), y(12 * scale + 1), Color.BLACK));
        if (preview != null) {
            grid.add(Sprite.of(preview, x(left), y(4)));
        } else if (games.isEmpty()) {
            grid.centered(MIDDLE, 9, "INSERT GAME", beat % 4 < 2 ? Color.WHITE : Color.GRAY);
            grid.centered(MIDDLE, 11, "Drop a JAR into the lib folder", Color.GRAY);
        }
        grid.ornament(Rect.of(x(left) - 2, y(4) - 2, scale * MONITOR_WIDTH + 4, scale * MONITOR_HEIGHT + 4, Color.SLATE)
                .withOutline(1));
        grid.target(MONITOR, left, 4, 40 * scale, 12 * scale);
    }

    private void controlPanel(TextGrid grid) {
        Color deck = Color.NAVY.mix(Color.INDIGO, 0.35);
        grid.add(Polygon.of(deck, x(7), y(17) - 8, x(73), y(17) - 8, x(79), y(21), x(1), y(21)));
        grid.add(Rect.of(x(1), y(21), x(78), 8, accentOfGame(game).mix(Color.NIGHT, 0.45)));
        grid.ornament(Rect.of(x(1), y(21), x(78), 2, accentOfGame(game)));
        joystick(grid, x(7), y(20) + 4);
        button(grid, x(71), y(20) + 2, Color.RED);
        button(grid, x(74), y(19) + 10, Color.YELLOW);
        if (games.isEmpty()) {
            return;
        }
        Header header = games.get(game);
        String about = header.description().isEmpty() && !header.author().isEmpty()
                ? "By " + header.author()
                : header.description();
        List<String> lines = Words.wrap(about, 62, 2);
        for (int i = 0; i < lines.size(); i++) {
            grid.centered(MIDDLE, 17 + i, lines.get(i), Color.WHITE);
        }
        controls(grid);
    }

    /** One row where that is enough, and else two. */
    private void controls(TextGrid grid) {
        int onFirst = width(controls) <= 58 ? 0 : (controls.size() + 1) / 2;
        controlRow(grid, 19, controls.subList(0, onFirst), 58);
        controlRow(grid, 20, controls.subList(onFirst, controls.size()), 58);
    }

    private static int width(List<Control> row) {
        int width = -2;
        for (Control control : row) {
            width += Words.width(control.key()) + Words.width(control.meaning()) + 5;
        }
        return width;
    }

    /** Centres as many controls as fit in some columns, and returns the column of the first. */
    static int controlRow(TextGrid grid, int row, List<Control> controls, int columns) {
        int first = MIDDLE - Math.min(columns, width(controls)) / 2;
        int column = first;
        for (Control control : controls) {
            int key = Words.width(control.key()) + 2;
            int room = MIDDLE + columns / 2 - column - key - 1;
            if (room > 1) {
                grid.fill(column, row, key, 1, Color.NIGHT);
                grid.across(column + 1, row, control.key(), Color.YELLOW);
                grid.text(column + key + 1, row, Words.fit(control.meaning(), room), Color.SILVER);
            }
            column += key + Words.width(control.meaning()) + 3;
        }
        return first;
    }

    private void joystick(TextGrid grid, int x, int y) {
        int lean = new int[] {0, 5, 0, -5}[(int) (beat / 3 % 4)];
        grid.add(Group.of(
                        Rect.of(x - 12, y - 2, 24, 6, Color.BLACK),
                        Rect.of(x - 8, y - 4, 16, 10, Color.BLACK),
                        Line.of(x, y, x + lean, y - 20, Color.SILVER).withThickness(4),
                        Circle.around(x + lean, y - 24, 9, Color.RED),
                        Circle.around(x + lean - 3, y - 27, 3, Color.PINK))
                .withGlyph(Glyph.of("●\n┴", Color.RED)));
    }

    private static void button(TextGrid grid, int x, int y, Color color) {
        grid.add(Group.of(
                        Circle.around(x, y + 2, 10, Color.BLACK),
                        Circle.around(x, y + 1, 8, color.mix(Color.BLACK, 0.4)),
                        Circle.around(x, y - 1, 8, color),
                        Circle.around(x - 3, y - 4, 2, color.mix(Color.WHITE, 0.7)))
                .withGlyph(Glyph.of("●", color)));
    }

    private void actions(TextGrid grid) {
        int gap = String.join("   ", actions).length() + 2 <= TextGrid.COLUMNS ? 1 : 0;
        int column = MIDDLE - (String.join(" ".repeat(2 + gap), actions).length() + 2) / 2;
        for (int i = 0; i < actions.size(); i++) {
            int width = actions.get(i).length() + 2;
            boolean chosen = i == action;
            grid.fill(column, 22, width, 1, chosen ? Color.YELLOW : Color.NAVY);
            grid.across(column, 22, (chosen ? "►" : " ") + actions.get(i) + " ", chosen ? Color.BLACK : Color.SILVER);
            grid.target(actionTarget(i), column, 22, width, 1);
            column += width + gap;
        }
    }
}
