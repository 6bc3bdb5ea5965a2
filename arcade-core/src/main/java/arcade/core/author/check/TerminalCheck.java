package arcade.core.author.check;

import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Text;
import java.util.List;

/** Says how large a terminal a game needs. There a character takes a whole cell, however small its font is. */
final class TerminalCheck {
    private TerminalCheck() {}

    /** Returns the height of the smallest text in pixels, or that of the built-in font if none is smaller. */
    static int smallestText(List<Drawable> drawables) {
        int smallest = Text.CELL_HEIGHT;
        for (Drawable drawable : drawables) {
            if (drawable instanceof Group group) {
                smallest = Math.min(smallest, smallestText(group.children()));
            } else if (drawable instanceof Text text && text.glyph().isEmpty()) {
                smallest = Math.min(smallest, text.fontSize() * text.scale());
            }
        }
        return smallest;
    }

    static void report(Header game, int smallestText, Report report) {
        String least = cells(
                Math.min(game.width(), Header.DEFAULT_WIDTH),
                Math.min(game.height(), Header.DEFAULT_HEIGHT),
                Text.CELL_HEIGHT);
        String whole = cells(game.width(), game.height(), smallestText);
        if (least.equals(whole)) {
            report.pass("terminal", "It needs " + least + " cells");
        } else if (smallestText < Text.CELL_HEIGHT) {
            report.note(
                    "terminal",
                    "It needs " + least + " cells, but its " + smallestText + "-pixel text can overlap below " + whole);
        } else {
            report.note(
                    "terminal", "It needs " + least + " cells, but is shrunk, and its text crowded, below " + whole);
        }
    }

    /** Returns the size at which a line of this height gets a row. A terminal gives 16 pixels whole columns. */
    private static String cells(int width, int height, int lineHeight) {
        int columnsPer16 = divideUp(2 * 16, lineHeight);
        return divideUp(width * columnsPer16, 16) + "x" + divideUp(height * columnsPer16, 2 * 16);
    }

    private static int divideUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
