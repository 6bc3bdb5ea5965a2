package arcade.kit.input;

import arcade.api.Action;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.api.TextEvent;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/**
 * One line of typed text, with a cursor. It takes the keyboard, pasting and a pad's on-screen keyboard between {@link
 * #open} and {@link #close}. Pass it each event and draw it.
 */
public final class TextField {
    private final Game game;
    private final int cells;
    private final Consumer<String> entered;
    private final StringBuilder text = new StringBuilder();
    private IntPredicate filter = codePoint -> true;
    private int cursor;
    private boolean open;

    /**
     * Makes an empty, closed field.
     *
     * @param cells how many characters it holds; a {@linkplain Text#isWide wide} one counts as two
     * @param entered gets the text when Enter is pressed, which empties the field. It is called after that step's
     *     events, so the same Enter never reaches a menu that it opens
     */
    public TextField(Game game, int cells, Consumer<String> entered) {
        if (cells < 1) {
            throw new IllegalArgumentException("A text field holds at least 1 character, not " + cells);
        }
        this.game = game;
        this.cells = cells;
        this.entered = entered;
    }

    /** Takes only the code points that pass, such as {@code Character::isLetter}. Control characters never do. */
    public void setFilter(IntPredicate filter) {
        this.filter = filter;
    }

    /** Turns the run's text entry on, so that letters type instead of acting as buttons. */
    public void open() {
        open = true;
        game.context().setTextEntry(true);
    }

    /** Turns text entry off. The text stays. */
    public void close() {
        open = false;
        game.context().setTextEntry(false);
    }

    /** Returns what has been typed. */
    public String text() {
        return text.toString();
    }

    /** Replaces the text with as much of this one as could be typed. */
    public void setText(String replacement) {
        text.setLength(0);
        cursor = 0;
        type(replacement);
    }

    /** Acts on text, Enter, Backspace, Delete, Left, Right, Home and End, while it is open. */
    public void handle(Event event) {
        if (!open) {
            return;
        }
        if (event instanceof TextEvent typed) {
            type(typed.text());
        } else if (event.pressed(Key.ENTER) || event.pressed(Key.KEYPAD_ENTER)) {
            String line = text();
            setText("");
            game.after(1, () -> entered.accept(line));
        } else if (event instanceof KeyEvent key && key.action() != Action.RELEASE) {
            edit(key.key());
        }
    }

    private void type(String typed) {
        for (int i = 0; i < typed.length(); ) {
            int codePoint = typed.codePointAt(i);
            i += Character.charCount(codePoint);
            if (Character.isISOControl(codePoint) || !filter.test(codePoint)) {
                continue;
            }
            String character = new String(Character.toChars(codePoint));
            // Accents that are characters of their own have no width, so the length is limited too.
            if (Text.of(text() + character, 0, 0, Color.WHITE).width() > cells * Text.CELL_WIDTH
                    || text.length() >= 4 * cells) {
                return;
            }
            text.insert(cursor, character);
            cursor += character.length();
        }
    }

    private void edit(Key key) {
        int previous = cursor == 0 ? 0 : text().offsetByCodePoints(cursor, -1);
        int next = cursor == text.length() ? cursor : text().offsetByCodePoints(cursor, 1);
        switch (key) {
            case BACKSPACE -> {
                text.delete(previous, cursor);
                cursor = previous;
            }
            case DELETE -> text.delete(cursor, next);
            case LEFT -> cursor = previous;
            case RIGHT -> cursor = next;
            case HOME -> cursor = 0;
            case END -> cursor = text.length();
            default -> {}
        }
    }

    /** Draws a box, one cell wider than the longest text, with the text in it and, while it is open, the cursor. */
    public void draw(Canvas canvas, int x, int y, Color color) {
        canvas.add(Rect.of(x, y, (cells + 1) * Text.CELL_WIDTH, Text.CELL_HEIGHT, Color.NAVY));
        // The cursor is a character, so that it stays in place in a terminal of any size.
        String mark = !open ? "" : cursor == text.length() ? "_" : "|";
        canvas.add(Text.of(text.substring(0, cursor) + mark + text.substring(cursor), x, y, color));
    }
}
