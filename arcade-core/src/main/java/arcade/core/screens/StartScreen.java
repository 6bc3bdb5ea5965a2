package arcade.core.screens;

import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.GameMode.ScoreFormat;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.runtime.step.ModeChoice;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A game's start card: its cover, its modes, and who plays with which controls. Its targets are each mode's index,
 * {@link #FEWER}, {@link #MORE} and {@link #START}.
 *
 * @param cover the path of a picture the size of the menu's monitor, or null for none
 * @param mode the index of the chosen mode
 * @param seats who has each, or how to take it; each is the target {@link #seatTarget}
 * @param controls those of each player
 * @param startKey the key or button that begins the run
 */
public record StartScreen(
        Header game,
        Color accent,
        @Nullable String cover,
        int mode,
        List<String> seats,
        List<List<MenuScreen.Control>> controls,
        String startKey,
        String hint) {
    public static final int FEWER = -1;
    public static final int MORE = -2;
    public static final int START = -3;

    private static final int MIDDLE = TextGrid.COLUMNS / 2;
    private static final int VISIBLE_MODES = 6;
    private static final int SEAT_WIDTH = 19;
    private static final int PANEL_LEFT = 44;
    private static final int PANEL_WIDTH = 34;
    private static final int PANEL_MIDDLE = PANEL_LEFT + PANEL_WIDTH / 2;

    public static int seatTarget(int seat) {
        return START - seat;
    }

    public View draw() {
        TextGrid grid = new TextGrid();
        grid.fill(0, 0, TextGrid.COLUMNS, TextGrid.ROWS, Color.NIGHT);
        grid.fill(0, 0, TextGrid.COLUMNS, 3, accent.mix(Color.NIGHT, 0.6));
        grid.ornament(Rect.of(0, TextGrid.y(3) - 2, Header.DEFAULT_WIDTH, 4, accent));
        String name = game.name().toUpperCase(Locale.ROOT);
        grid.title(MIDDLE, 1, Words.fit(name, 76), Words.width(name) <= 38 ? 2 : 1, Color.WHITE);
        cover(grid);
        modes(grid);
        players(grid);
        String start = " " + startKey + " to start ";
        grid.caption(MIDDLE, 22, start, Color.YELLOW, Color.BLACK);
        grid.target(START, MIDDLE - Words.width(start) / 2 - 1, 22, Words.width(start) + 2, 1);
        grid.centered(MIDDLE, 23, hint, Color.GRAY);
        return grid.view();
    }

    private void cover(TextGrid grid) {
        grid.fill(2, 4, 40, 12, Color.NAVY);
        if (cover != null) {
            grid.add(Sprite.of(cover, TextGrid.x(2), TextGrid.y(4)));
        } else {
            List<String> lines = Words.wrap(game.description(), 36, 10);
            for (int i = 0; i < lines.size(); i++) {
                grid.centered(22, 10 - (lines.size() + 1) / 2 + i, lines.get(i), Color.WHITE);
            }
        }
    }

    private void modes(TextGrid grid) {
        List<GameMode> modes = game.modes();
        grid.panel(PANEL_LEFT, 4, PANEL_WIDTH, 12, Color.NIGHT, Color.SLATE);
        String count = modes.size() > VISIBLE_MODES ? " " + (mode + 1) + " of " + modes.size() : "";
        grid.caption(PANEL_MIDDLE, 4, "MODE" + count, Color.NIGHT, accent);
        int first = Math.max(0, Math.min(mode - VISIBLE_MODES / 2, modes.size() - VISIBLE_MODES));
        for (int i = first; i < Math.min(modes.size(), first + VISIBLE_MODES); i++) {
            GameMode each = modes.get(i);
            int row = 6 + i - first;
            Color ink = i == mode ? Color.BLACK : Color.WHITE;
            grid.fill(PANEL_LEFT + 2, row, PANEL_WIDTH - 4, 1, i == mode ? accent : Color.NIGHT);
            grid.text(PANEL_LEFT + 2, row, (i == mode ? "► " : "  ") + Words.fit(each.name(), PANEL_WIDTH - 13), ink);
            grid.right(
                    PANEL_LEFT + PANEL_WIDTH - 3,
                    row,
                    ModeChoice.range(each.minPlayers(), each.maxPlayers()) + "P",
                    i == mode ? ink : Color.GRAY);
            grid.target(i, PANEL_LEFT + 2, row, PANEL_WIDTH - 4, 1);
        }
        GameMode chosen = modes.get(mode);
        int players = controls.size();
        grid.centered(PANEL_MIDDLE, 13, players + (players == 1 ? " PLAYER" : " PLAYERS"), Color.YELLOW);
        grid.text(PANEL_MIDDLE - 8, 13, players > chosen.minPlayers() ? "◄" : "", Color.YELLOW);
        grid.text(PANEL_MIDDLE + 6, 13, players < chosen.maxPlayers() ? "►" : "", Color.YELLOW);
        grid.target(FEWER, PANEL_MIDDLE - 10, 13, 5, 1);
        grid.target(MORE, PANEL_MIDDLE + 4, 13, 5, 1);
        grid.centered(PANEL_MIDDLE, 14, aim(chosen), Color.GRAY);
    }

    private static String aim(GameMode mode) {
        boolean timed = mode.scoreFormat() == ScoreFormat.TIME;
        return switch (mode.judging()) {
            case HIGHEST_SCORE -> timed ? "The longest time is the best" : "The highest score is the best";
            case LOWEST_SCORE -> timed ? "The quickest time is the best" : "The lowest score is the best";
            case WINNER -> "Play to win";
            case NONE -> "Not ranked";
        };
    }

    private void players(TextGrid grid) {
        for (int i = 0; i < seats.size(); i++) {
            int left = MIDDLE - seats.size() * SEAT_WIDTH / 2 + i * SEAT_WIDTH;
            boolean taken = i < controls.size();
            grid.fill(left + 1, 17, SEAT_WIDTH - 1, 1, taken ? accent : Color.NAVY);
            grid.centered(
                    left + 1 + SEAT_WIDTH / 2,
                    17,
                    Words.fit(seats.get(i), SEAT_WIDTH - 1),
                    taken ? Color.BLACK : Color.SILVER);
            grid.target(seatTarget(i + 1), left + 1, 17, SEAT_WIDTH - 1, 1);
        }
        for (int i = 0; i < controls.size(); i++) {
            int row = (seats.isEmpty() ? 17 : 18) + i + (4 - controls.size()) / 2;
            List<MenuScreen.Control> own = controls.get(i);
            int left = MenuScreen.controlRow(grid, row, own, 70);
            grid.text(left - 3, row, own.isEmpty() ? "" : "P" + (i + 1), accent);
        }
    }
}
