package arcade.kit.show;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** The top row of a screen that is 640 pixels wide or more: score, best score, a note, level and lives. */
public final class StatusBar {
    /** The pixels that it takes from the top of the screen. */
    public static final int HEIGHT = Text.CELL_HEIGHT;

    private static final int MAX_HEARTS = 6;

    private final Header header;
    private final List<Drawable> drawn = new ArrayList<>();
    private String note = "";
    private Color noteColor = Color.WHITE;
    private List<Long> rivals = List.of();
    private long score;
    private int level;
    private int lives;

    /** Makes the bar for one run of a game. */
    public StatusBar(Header header) {
        this.header = header;
    }

    /** Sets the game's own words for the middle of the bar, where 24 characters fit. Cheap to call every step. */
    public void setNote(String note, Color color) {
        if (!note.equals(this.note) || !color.equals(noteColor)) {
            this.note = note;
            noteColor = color;
            drawn.clear();
        }
    }

    /** Shows two players' points in place of the score and the best score, for a contest that is not ranked. */
    public void setRivals(long first, long second) {
        rivals = List.of(first, second);
        drawn.clear();
    }

    /** Draws the bar. A level of 0 is left out. */
    public void draw(Canvas canvas, Game game, int level, int lives) {
        if (drawn.isEmpty() || game.score() != score || level != this.level || lives != this.lives) {
            this.score = game.score();
            this.level = level;
            this.lives = lives;
            layOut(game.context().bestScore());
        }
        canvas.addAll(drawn);
    }

    private void layOut(OptionalLong best) {
        int columns = header.width() / Text.CELL_WIDTH;
        boolean record = !header.lowestScoreWins() && score > best.orElse(0);
        drawn.clear();
        drawn.add(Rect.of(0, 0, header.width(), HEIGHT, Color.BLACK));
        if (rivals.isEmpty()) {
            field("SCORE", digits(score), 1, Color.WHITE);
            field("BEST", digits(record ? score : best.orElse(0)), 16, record ? Color.YELLOW : Color.SILVER);
        } else {
            field("P1", digits(rivals.get(0)), 1, Color.WHITE);
            field("P2", digits(rivals.get(1)), 16, Color.WHITE);
        }
        if (!note.isEmpty()) {
            drawn.add(Labels.centered(note, header.width() + 12 * Text.CELL_WIDTH, 0, noteColor));
        }
        if (level != 0) {
            field("LEVEL", Integer.toString(level), columns - 21, Color.CYAN);
        }
        if (lives > 0) {
            String hearts =
                    lives > MAX_HEARTS ? "♥ " + lives : "♥ ".repeat(lives).strip();
            drawn.add(Labels.before(hearts, columns - 1, 0, Color.RED));
        }
    }

    private void field(String label, String value, int column, Color color) {
        // With its space the label runs up to the value, and a large terminal keeps the two together.
        drawn.add(Labels.at(label + " ", column, 0, Color.GRAY));
        drawn.add(Labels.at(value, column + label.length() + 1, 0, color));
    }

    private static String digits(long value) {
        String digits = Long.toString(value);
        return value < 0 ? digits : "0".repeat(Math.max(0, 6 - digits.length())) + digits;
    }
}
