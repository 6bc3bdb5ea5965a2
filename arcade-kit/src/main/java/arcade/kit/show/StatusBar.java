package arcade.kit.show;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.GameContext;
import arcade.api.GameMode;
import arcade.api.GameMode.Judging;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * The top row of a screen: score, best score, a note, level and lives. On a screen less than 640 pixels wide it is
 * shortened, and then leaves out the best score, the note, the level and the lives, in that order, until it fits.
 * A mode that is not ranked has no best score, and one where the lowest wins has none until a run has set it.
 */
public final class StatusBar {
    /** The pixels that it takes from the top of the screen. */
    public static final int HEIGHT = Text.CELL_HEIGHT;

    private static final int MAX_HEARTS = 6;

    /** The best score, the note, the level and the lives. */
    private static final int OPTIONAL_FIELDS = 4;

    /**
     * One side of a contest, a person's or the computer's.
     *
     * @param name a short label, such as {@code P1} or {@code CPU}
     * @param points what it has, such as {@code 120} or a {@link Gauge#tally}
     */
    public record Rival(String name, String points, Color color) {}

    private record Field(String label, String value, Color color) {}

    private final Header header;
    private final List<Drawable> drawn = new ArrayList<>();
    private String note = "";
    private Color noteColor = Color.WHITE;
    private List<Rival> rivals = List.of();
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
        setRivals(List.of(new Rival("P1", points(first), Color.WHITE), new Rival("P2", points(second), Color.WHITE)));
    }

    private String points(long value) {
        return header.width() < Header.DEFAULT_WIDTH ? Long.toString(value) : digits(value);
    }

    /**
     * Shows up to four sides in place of the score and the best score. Cheap to call every step. If they reach the note's
     * place, it moves right, and the level and the lives are left out where it needs their room.
     */
    public void setRivals(List<Rival> sides) {
        if (!sides.equals(rivals)) {
            rivals = List.copyOf(sides);
            drawn.clear();
        }
    }

    /** Draws the bar. A level of 0 is left out. */
    public void draw(Canvas canvas, Game game, int level, int lives) {
        if (drawn.isEmpty() || game.score() != score || level != this.level || lives != this.lives) {
            this.score = game.score();
            this.level = level;
            this.lives = lives;
            layOut(game.context());
        }
        canvas.addAll(drawn);
    }

    static Judging judging(Header header, String mode) {
        for (GameMode each : header.modes()) {
            if (each.id().equals(mode)) {
                return each.judging();
            }
        }
        return header.lowestScoreWins() ? Judging.LOWEST_SCORE : Judging.HIGHEST_SCORE;
    }

    private void layOut(GameContext context) {
        OptionalLong best = context.bestScore();
        Judging judging = judging(header, context.mode());
        int columns = header.width() / Text.CELL_WIDTH;
        boolean record = judging == Judging.HIGHEST_SCORE && score > best.orElse(0);
        boolean hasBest = judging == Judging.HIGHEST_SCORE || (judging == Judging.LOWEST_SCORE && best.isPresent());
        drawn.clear();
        drawn.add(Rect.of(0, 0, header.width(), HEIGHT, Color.BLACK));
        long shownBest = record ? score : best.orElse(0);
        Color bestColor = record ? Color.YELLOW : Color.SILVER;
        if (header.width() < Header.DEFAULT_WIDTH) {
            layOutNarrow(columns, hasBest, new Field("BEST ", Long.toString(shownBest), bestColor));
            return;
        }
        int used = 0;
        if (rivals.isEmpty()) {
            field("SCORE", digits(score), 1, Color.WHITE);
            if (hasBest) {
                field("BEST", digits(shownBest), 16, bestColor);
            }
        } else {
            used = layOutRivals();
        }
        if (!note.isEmpty() && used > (columns + 12 - note.length()) / 2) {
            drawn.add(Labels.at(note, used, 0, noteColor));
            used += note.length() + 1;
        } else if (!note.isEmpty()) {
            drawn.add(Labels.centered(note, header.width() + 12 * Text.CELL_WIDTH, 0, noteColor));
        }
        if (level != 0 && used <= columns - 21) {
            field("LEVEL", Integer.toString(level), columns - 21, Color.CYAN);
        }
        if (lives > 0 && used <= columns - 2 * MAX_HEARTS) {
            String hearts =
                    lives > MAX_HEARTS ? "♥ " + lives : "♥ ".repeat(lives).strip();
            drawn.add(Labels.before(hearts, columns - 1, 0, Color.RED));
        }
    }

    /** Returns the first column that is free after them. */
    private int layOutRivals() {
        int column = 1;
        for (int side = 0; side < rivals.size(); side++) {
            Rival rival = rivals.get(side);
            column = Math.max(column, rivals.size() == 2 ? 1 + 15 * side : 0);
            field(rival.name(), rival.points(), column, rival.color());
            column += rival.name().length() + rival.points().length() + 3;
        }
        return column;
    }

    private void layOutNarrow(int columns, boolean hasBest, Field best) {
        int margin = columns < 32 ? 0 : 1;
        for (int leftOut = 0; leftOut <= OPTIONAL_FIELDS; leftOut++) {
            List<Field> left = new ArrayList<>();
            List<Field> right = new ArrayList<>();
            if (rivals.isEmpty()) {
                left.add(new Field("", Long.toString(score), Color.WHITE));
                addIf(leftOut < 1 && hasBest, left, best);
            } else {
                List<String> points = new ArrayList<>();
                for (Rival rival : rivals) {
                    points.add(rival.points());
                }
                left.add(new Field("", String.join(":", points), Color.WHITE));
            }
            addIf(leftOut < 2 && !note.isEmpty(), right, new Field("", note, noteColor));
            addIf(leftOut < 3 && level != 0, right, new Field("", "L" + level, Color.CYAN));
            addIf(leftOut < 4 && lives > 0, right, new Field("", "♥" + lives, Color.RED));
            if (length(left) + length(right) - 1 <= columns - 2 * margin || leftOut == OPTIONAL_FIELDS) {
                write(left, margin);
                write(right, columns - margin + 1 - length(right));
                return;
            }
        }
    }

    private static void addIf(boolean condition, List<Field> fields, Field field) {
        if (condition) {
            fields.add(field);
        }
    }

    /** Returns the columns that fields take, with a space after each. */
    private static int length(List<Field> fields) {
        int length = 0;
        for (Field field : fields) {
            length += field.label().length() + field.value().length() + 1;
        }
        return length;
    }

    private void write(List<Field> fields, int column) {
        for (Field field : fields) {
            if (!field.label().isEmpty()) {
                drawn.add(Labels.at(field.label(), column, 0, Color.GRAY));
            }
            drawn.add(Labels.at(field.value(), column + field.label().length(), 0, field.color()));
            column += length(List.of(field));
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
