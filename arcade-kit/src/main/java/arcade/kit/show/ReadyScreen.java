package arcade.kit.show;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The card that opens a run: the game's name and controls, from its header, and perhaps a choice of mode. It closes on a
 * button or a click, or by itself after {@link #PATIENCE}. The game must list {@link Jingles#resources}.
 */
public final class ReadyScreen {
    /** The steps without input after which the game starts anyway. */
    public static final int PATIENCE = 10 * Game.SECOND;

    private static final int LINE = Text.CELL_HEIGHT;
    private static final int LOGO_ROWS = 5;

    private final Header header;
    private final Color accent;
    private final List<String> modes;
    private final List<Drawable> card = new ArrayList<>();
    private final Drawable logo;
    private final int promptRow;
    private final int modesRow;
    private int mode;
    private int waited;
    private boolean showing = true;

    /**
     * Lays the card out, in the middle of the header's screen.
     *
     * @param accent the colour of the name and the frame
     * @param modes what the player chooses from with the directions, if anything
     */
    public ReadyScreen(Header header, Color accent, String... modes) {
        this.header = header;
        this.accent = accent;
        this.modes = List.of(modes);
        Map<String, String> controls = controls(header);
        String stopping = howToStop(header);
        // A small screen does without the hint, then the large name, and then the controls.
        int columns = header.width() / Text.CELL_WIDTH;
        int room = header.height() / LINE - spaced(modes.length) - 3;
        if (stopping.length() > columns || LOGO_ROWS + spaced(controls.size()) + spaced(1) > room) {
            stopping = "";
        }
        int logoRows = LOGO_ROWS + spaced(controls.size()) > room ? 1 : LOGO_ROWS;
        if (logoRows + spaced(controls.size()) > room || longest(controls) > columns / 2 - 1) {
            controls.clear();
        }
        int controlRows = spaced(controls.size()) + spaced(stopping.isEmpty() ? 0 : 1);
        int rows = 1 + logoRows + controlRows + spaced(modes.length) + 2;
        int top = Math.max(0, (header.height() / LINE - rows + 1) / 2);
        modesRow = top + 1 + logoRows + controlRows;
        promptRow = modesRow + spaced(modes.length);

        Cards.band(card::add, header.width(), top * LINE, rows * LINE, accent);
        int middle = columns / 2;
        int row = top + 1 + logoRows;
        for (Map.Entry<String, String> control : controls.entrySet()) {
            card.add(Labels.before(control.getValue(), middle - 1, row, Color.SKY));
            card.add(Labels.at(control.getKey(), middle + 1, row++, Color.SILVER));
        }
        if (!stopping.isEmpty()) {
            // Only a terminal shows a glyph, so no other display gives this advice.
            card.add(Labels.centered(stopping, header.width(), row + 1, Color.TRANSPARENT)
                    .withGlyph(Glyph.of(stopping, Color.GRAY)));
        }
        logo = logoRows == LOGO_ROWS
                ? Logo.of(header.name(), header.width() / 2, (top + 1) * LINE, header.width() - 32, accent)
                : Labels.centered(header.name().toUpperCase(Locale.ROOT), header.width(), top + 1, accent);
    }

    private static int longest(Map<String, String> controls) {
        int longest = 0;
        for (Map.Entry<String, String> control : controls.entrySet()) {
            longest = Math.max(
                    longest,
                    Math.max(control.getKey().length(), control.getValue().length()));
        }
        return longest;
    }

    /** Returns how to let go of a direction that a terminal latches, or nothing if none does. */
    private static String howToStop(Header header) {
        if (header.latchedDirections().isEmpty()) {
            return "";
        }
        for (Button free : List.of(Button.DOWN, Button.LEFT, Button.UP, Button.RIGHT)) {
            if (!header.latchedDirections().contains(free)) {
                return "IN A TERMINAL, " + name(free) + " STOPS YOU";
            }
        }
        return "IN A TERMINAL, THE SAME ARROW AGAIN STOPS YOU";
    }

    private static int spaced(int rows) {
        return rows == 0 ? 0 : rows + 1;
    }

    /** Returns the names of the buttons for each label. */
    private static Map<String, String> controls(Header header) {
        Map<String, String> controls = new LinkedHashMap<>();
        for (Map.Entry<Button, String> control : header.controls().entrySet()) {
            String label = control.getValue().toUpperCase(Locale.ROOT);
            controls.put(label, (controls.getOrDefault(label, "") + " " + name(control.getKey())).strip());
        }
        return controls;
    }

    /** A game cannot know the keys that a player has bound. A letter alone would be taken for one. */
    private static String name(Button button) {
        return switch (button) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
            default -> "BUTTON " + button.name();
        };
    }

    /** Says whether the game is still waiting to start. */
    public boolean isShowing() {
        return showing;
    }

    /** Returns the index of the chosen mode; 0 if there are none. */
    public int mode() {
        return mode;
    }

    /** Reads this step's buttons, and returns true once: in the step in which the game is to start. */
    public boolean step(Game game) {
        if (!showing) {
            return false;
        }
        waited++;
        boolean start = game.wasClicked();
        for (Button button : Button.values()) {
            if (!game.wasPressed(button)) {
                continue;
            }
            int move = modes.size() < 2 ? 0 : move(button);
            if (move == 0) {
                start = true;
            } else {
                mode = Math.floorMod(mode + move, modes.size());
                waited = 0;
                game.play(Jingles.SELECT);
            }
        }
        showing = !start && waited < PATIENCE;
        if (!showing) {
            game.play(Jingles.START);
        }
        return !showing;
    }

    private static int move(Button button) {
        return switch (button) {
            case UP, LEFT -> -1;
            case DOWN, RIGHT -> 1;
            default -> 0;
        };
    }

    /** Draws the card over what is there, while it is showing. */
    public void draw(Canvas canvas) {
        if (!showing) {
            return;
        }
        int width = header.width();
        canvas.addAll(card);
        for (int i = 0; i < modes.size(); i++) {
            String text = i == mode ? "► " + modes.get(i) + " ◄" : modes.get(i);
            canvas.add(Labels.centered(text, width, modesRow + i, i == mode ? Color.WHITE : Color.GRAY));
        }
        canvas.add(Labels.centered("PRESS START", width, promptRow, waited % 50 < 34 ? Color.YELLOW : Color.SLATE));
        int timeBar = 88 * (PATIENCE - waited) / PATIENCE;
        canvas.add(Rect.of((width - timeBar) / 2 - 4, (promptRow + 1) * LINE + 2, timeBar, 2, accent)
                .withGlyph(Glyph.NONE));
        // Last, so that the lines are written straight on the band, where a large terminal spaces them evenly.
        canvas.add(logo);
    }
}
