package arcade.display.terminal.paint;

import static arcade.display.terminal.paint.View.round;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Text;

/** Paints enlarged text in letters five blocks high, where it has room for them. */
final class Headline {
    private static final int HEIGHT = 5;

    /** The blocks that most letters take, with the gap after them. */
    private static final int ADVANCE = 4;

    private static final int LONGEST = 80;

    private Headline() {}

    /** Paints the text and returns true, or leaves it to be written in characters. */
    static boolean paint(CellCanvas canvas, View view, Text text, Area bounds) {
        double advance = Lettering.advance(view, text);
        if (text.scale() < 2 || text.font().isPresent() || advance < ADVANCE - 1) {
            return false;
        }
        String[] rows = rows(text.text());
        if (rows.length == 0) {
            return false;
        }
        int zoom = Math.max(1, (int) advance / ADVANCE);
        int width = (rows[0].length() - 1) * zoom;
        double room = bounds.width() * view.scale();
        int left = round(view.x(bounds.x()) + (room - width) / 2);
        int top = round(view.y(bounds.y()) + advance - HEIGHT * zoom / 2.0);
        // A centred title may be wider than its place, but only into bare background.
        boolean centred = text.align() == Align.CENTER && text.text().length() > 1;
        boolean fits = width <= room
                ? (centred || advance >= HEIGHT)
                : (centred && isBare(canvas, view, left - 1, top, width + 2, HEIGHT * zoom));
        if (!fits || !view.hasBlock(left, top) || !view.hasBlock(left + width - 1, top + HEIGHT * zoom - 1)) {
            return false;
        }

        int ground = canvas.colour(left + width / 2, top + HEIGHT * zoom / 2);
        int ink = CellCanvas.legible(text.color().argb(), ground);
        for (int row = 0; row < HEIGHT; row++) {
            for (int at = rows[row].indexOf('#'); at >= 0; at = rows[row].indexOf('#', at + 1)) {
                int x = left + at * zoom;
                int y = top + row * zoom;
                canvas.fill(view, x, y, x + zoom, y + zoom, ink);
            }
        }
        return true;
    }

    /** Says whether some blocks hold no character, and each row of them is in one colour. */
    private static boolean isBare(CellCanvas canvas, View view, int left, int top, int width, int height) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                if (!view.hasBlock(x, y)
                        || canvas.colour(x, y) != canvas.colour(left, y)
                        || canvas.kind((y >> 1) * canvas.columns + x) != CellCanvas.Kind.NONE) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the rows of blocks, each ending in a gap, or none if a character has no shape. */
    private static String[] rows(String title) {
        if (title.length() > LONGEST) {
            return new String[0];
        }
        String[] rows = {"", "", "", "", ""};
        for (int i = 0; i < title.length(); i++) {
            String[] shape = shape(title.charAt(i)).split(" ", -1);
            if (shape.length != HEIGHT) {
                return new String[0];
            }
            for (int row = 0; row < HEIGHT; row++) {
                rows[row] += shape[row] + ".";
            }
        }
        return rows;
    }

    private static String shape(char c) {
        return switch (c) {
            case 'A' -> ".#. #.# ### #.# #.#";
            case 'B' -> "##. #.# ##. #.# ##.";
            case 'C' -> ".## #.. #.. #.. .##";
            case 'D' -> "##. #.# #.# #.# ##.";
            case 'E' -> "### #.. ##. #.. ###";
            case 'F' -> "### #.. ##. #.. #..";
            case 'G' -> ".### #... #.## #..# .###";
            case 'H' -> "#.# #.# ### #.# #.#";
            case 'I' -> "### .#. .#. .#. ###";
            case 'J' -> "..# ..# ..# #.# .#.";
            case 'K' -> "#.# #.# ##. #.# #.#";
            case 'L' -> "#.. #.. #.. #.. ###";
            case 'M' -> "#...# ##.## #.#.# #...# #...#";
            case 'N' -> "#..# ##.# #.## #..# #..#";
            case 'O' -> ".##. #..# #..# #..# .##.";
            case 'P' -> "##. #.# ##. #.. #..";
            case 'Q' -> ".##. #..# #..# #.#. .#.#";
            case 'R' -> "##. #.# ##. #.# #.#";
            case 'S' -> ".## #.. .#. ..# ##.";
            case 'T' -> "### .#. .#. .#. .#.";
            case 'U' -> "#.# #.# #.# #.# ###";
            case 'V' -> "#.# #.# #.# #.# .#.";
            case 'W' -> "#...# #...# #.#.# ##.## #...#";
            case 'X' -> "#.# #.# .#. #.# #.#";
            case 'Y' -> "#.# #.# .#. .#. .#.";
            case 'Z' -> "### ..# .#. #.. ###";
            case '0' -> "### #.# #.# #.# ###";
            case '1' -> ".#. ##. .#. .#. ###";
            case '2' -> "##. ..# .#. #.. ###";
            case '3' -> "##. ..# .#. ..# ##.";
            case '4' -> "#.# #.# ### ..# ..#";
            case '5' -> "### #.. ##. ..# ##.";
            case '6' -> ".## #.. ### #.# ###";
            case '7' -> "### ..# .#. .#. .#.";
            case '8' -> "### #.# ### #.# ###";
            case '9' -> "### #.# ### ..# ##.";
            case '!' -> "# # # . #";
            case '?' -> "##. ..# .#. ... .#.";
            case '.' -> ". . . . #";
            case ',' -> ". . . # #";
            case ':' -> ". # . # .";
            case '\'' -> "# # . . .";
            case '-' -> "... ... ### ... ...";
            case '+' -> "... .#. ### .#. ...";
            case '%' -> "#.# ..# .#. #.. #.#";
            case '/' -> "..# ..# .#. #.. #..";
            case ' ' -> ".. .. .. .. ..";
            default -> "";
        };
    }
}
