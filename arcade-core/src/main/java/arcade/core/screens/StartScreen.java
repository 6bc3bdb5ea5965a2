package arcade.core.screens;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.GameMode;
import arcade.api.GameMode.ScoreFormat;
import arcade.api.Group;
import arcade.api.Header;
import arcade.runtime.step.ModeChoice;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A game's start card: its cover, its modes, and who plays with which controls. Its targets are each mode's index,
 * {@link #FEWER}, {@link #MORE}, {@link #START} and {@link #INVITE}.
 *
 * @param cover the path of a picture the size of the menu's monitor, or null for none
 * @param mode the index of the chosen mode
 * @param seats who has each, or how to take it; each is the target {@link #seatTarget}
 * @param controls those of each player; none for those at other screens, who come last
 * @param startKey the key or button that begins the run
 * @param invitation what is shown besides, for players at other screens
 */
public record StartScreen(
        Header game,
        Color accent,
        @Nullable String cover,
        int mode,
        List<String> seats,
        List<List<MenuScreen.Control>> controls,
        String startKey,
        String hint,
        Invitation invitation) {
    public static final int FEWER = -1;
    public static final int MORE = -2;
    public static final int START = -3;
    public static final int INVITE = -100;

    private static final int MIDDLE = TextGrid.COLUMNS / 2;
    private static final int VISIBLE_MODES = 7;
    private static final Area COVER = Area.of(2, 4, 40, 12);
    private static final int SEAT_WIDTH = 19;
    private static final int PANEL_LEFT = 44;
    private static final int PANEL_WIDTH = 34;
    private static final int PANEL_MIDDLE = PANEL_LEFT + PANEL_WIDTH / 2;

    /**
     * How to join from another screen.
     *
     * @param line stands above the hint
     * @param picture if there is one, it takes the place of the cover and the controls: 40 by 19 cells, with 0, 0 at its top left
     */
    public record Invitation(String line, List<Drawable> picture) {
        public static final Invitation NONE = new Invitation("", List.of());
    }

    public static int seatTarget(int seat) {
        return START - seat;
    }

    public View draw() {
        TextGrid grid = new TextGrid();
        grid.backdrop(TextGrid.ROWS, accent);
        grid.marquee(accent, -1);
        String name = game.name().toUpperCase(Locale.ROOT);
        grid.title(MIDDLE, 1, Words.fit(name, 76), Words.width(name) <= 38 ? 2 : 1, Color.WHITE);
        if (invitation.picture().isEmpty()) {
            grid.bezel(COVER, accent.mix(Color.NIGHT, 0.35));
            grid.add(new CoverArt(game, accent, cover).draw(CoverArt.Size.FULL, TextGrid.pixels(COVER)));
        } else {
            grid.add(Group.of(invitation.picture()).withOffset(TextGrid.x(COVER.x()), TextGrid.y(3)));
        }
        modes(grid);
        choice(grid);
        seats(grid);
        if (invitation.picture().isEmpty()) {
            controls(grid);
        }
        grid.centered(MIDDLE, 22, Words.fit(invitation.line(), 78), Color.CYAN);
        grid.target(INVITE, 0, 22, TextGrid.COLUMNS, 1);
        grid.fill(0, 23, TextGrid.COLUMNS, 1, Color.NAVY);
        grid.centered(MIDDLE, 23, hint, Color.GRAY);
        return grid.view();
    }

    /** A few modes are buttons, and more are a list. */
    private void modes(TextGrid grid) {
        List<GameMode> modes = game.modes();
        boolean few = modes.size() <= 4;
        int first = Math.max(0, Math.min(mode - VISIBLE_MODES / 2, modes.size() - VISIBLE_MODES));
        for (int i = first; i < Math.min(modes.size(), first + VISIBLE_MODES); i++) {
            GameMode each = modes.get(i);
            int row = 4 + (few ? 2 * i : i - first);
            Color ink = i == mode ? Color.BLACK : Color.WHITE;
            Color ground = i == mode ? accent : Color.NAVY;
            if (few) {
                grid.button(i, PANEL_LEFT, row, PANEL_WIDTH, ground);
            } else {
                grid.fill(PANEL_LEFT, row, PANEL_WIDTH, 1, ground);
                grid.target(i, PANEL_LEFT, row, PANEL_WIDTH, 1);
            }
            grid.text(PANEL_LEFT + 1, row, (i == mode ? "► " : "  ") + Words.fit(each.name(), PANEL_WIDTH - 9), ink);
            String players = ModeChoice.range(each.minPlayers(), each.maxPlayers()) + "P";
            grid.right(PANEL_LEFT + PANEL_WIDTH - 1, row, players, i == mode ? ink : Color.GRAY);
        }
        if (modes.size() > VISIBLE_MODES) {
            grid.centered(PANEL_MIDDLE, 4 + VISIBLE_MODES, (mode + 1) + " of " + modes.size(), Color.GRAY);
        }
    }

    private void choice(TextGrid grid) {
        GameMode chosen = game.modes().get(mode);
        int players = controls.size();
        grid.centered(PANEL_MIDDLE, 12, players + (players == 1 ? " PLAYER" : " PLAYERS"), Color.YELLOW);
        grid.text(PANEL_MIDDLE - 8, 12, players > chosen.minPlayers() ? "◄" : "", Color.YELLOW);
        grid.text(PANEL_MIDDLE + 6, 12, players < chosen.maxPlayers() ? "►" : "", Color.YELLOW);
        grid.target(FEWER, PANEL_MIDDLE - 10, 12, 5, 1);
        grid.target(MORE, PANEL_MIDDLE + 4, 12, 5, 1);
        grid.centered(PANEL_MIDDLE, 13, aim(chosen), Color.SILVER);
        grid.button(START, PANEL_LEFT, 15, PANEL_WIDTH, Color.YELLOW);
        grid.centered(PANEL_MIDDLE, 15, startKey + " to start", Color.BLACK);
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

    /** They lie in a row, or beside an invitation's picture in a column. */
    private void seats(TextGrid grid) {
        boolean row = invitation.picture().isEmpty();
        int width = row ? SEAT_WIDTH - 1 : PANEL_WIDTH;
        for (int i = 0; i < seats.size(); i++) {
            int left = row ? MIDDLE - seats.size() * SEAT_WIDTH / 2 + i * SEAT_WIDTH : PANEL_LEFT;
            int top = row ? 17 : 17 + i;
            boolean taken = i < controls.size();
            grid.fill(left, top, width, 1, taken ? accent : Color.NAVY);
            grid.centered(left + width / 2, top, Words.fit(seats.get(i), width), taken ? Color.BLACK : Color.SILVER);
            grid.target(seatTarget(i + 1), left, top, width, 1);
        }
    }

    /** One or two players have two rows each, and more have one. */
    private void controls(TextGrid grid) {
        int widest = 0;
        for (List<MenuScreen.Control> own : controls) {
            widest = Math.max(widest, ControlRows.width(own));
        }
        int label = controls.size() > 1 ? 3 : 0;
        int width = Math.min(widest, 76 - label);
        int rows = widest > width && controls.size() <= 2 ? 2 : 1;
        int left = MIDDLE - (width - label) / 2;
        int top = (seats.isEmpty() ? 17 : 18) + (5 - rows * controls.size()) / 2;
        for (int i = 0; i < controls.size() && !controls.get(i).isEmpty(); i++) {
            grid.text(left - label, top + i * rows, label == 0 ? "" : "P" + (i + 1), accent);
            ControlRows.draw(grid, Area.of(left, top + i * rows, width, rows), controls.get(i));
        }
    }
}
