package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Text;
import java.util.List;
import java.util.Locale;

/**
 * What fills an upright monitor around a screen of the default size: a marquee with the game's name and description above,
 * and its controls and best scores below.
 */
public record UprightScreen(String title, CoverArt game, List<MenuScreen.Control> controls, BestScores scores) {
    /** How far down the screen lies, in pixels. */
    public static final int TOP = 20 * Text.CELL_HEIGHT;

    private static final int MIDDLE = TextGrid.COLUMNS / 2;

    public List<Drawable> draw() {
        TextGrid grid = new TextGrid();
        Color accent = game.accent();
        int rows = MenuLayout.UPRIGHT.rows;
        int below = TOP / Text.CELL_HEIGHT + TextGrid.ROWS;
        grid.backdrop(rows, accent);
        grid.marquee(accent, -1);
        MenuScreen.title(grid, title, MIDDLE, 1, 2);
        String name = Words.fit(game.game().name().toUpperCase(Locale.ROOT), 76);
        grid.title(MIDDLE, 9, name, Math.min(6, 76 / Math.max(1, Words.width(name))), accent);
        List<String> lines = Words.wrap(game.game().description(), 64, 3);
        for (int i = 0; i < lines.size(); i++) {
            grid.centered(MIDDLE, 14 + i, lines.get(i), Color.WHITE);
        }
        grid.lights(TOP - 4, accent, -1);
        grid.fill(0, TOP / Text.CELL_HEIGHT, TextGrid.COLUMNS, TextGrid.ROWS, Color.BLACK);
        grid.lights(TextGrid.y(below) + 4, accent, -1);

        Area panel = Area.of(2, below + 2, 36, rows - below - 3);
        grid.card(panel, 4, TextGrid.CARD);
        grid.centered(20, panel.y(), "CONTROLS", Color.YELLOW);
        for (int i = 0; i < Math.min(controls.size(), MenuScreen.SCORE_ROWS); i++) {
            ControlRows.draw(grid, Area.of(4, panel.y() + 3 + 2 * i, 32, 1), controls.subList(i, i + 1));
        }
        scores.draw(grid, Area.of(42, panel.y(), panel.width(), panel.height()));
        return grid.view().drawables();
    }
}
