package arcade.display.terminal.paint;

import static arcade.display.terminal.paint.View.floor;
import static arcade.display.terminal.paint.View.round;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Glyph;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.display.terminal.cells.Cells;
import arcade.display.terminal.cells.Widths;
import arcade.display.terminal.paint.CellCanvas.Kind;
import java.text.Normalizer;
import java.util.Arrays;

/**
 * Paints text and glyphs as real characters. Words stay in one piece at any size, while box-drawing and block
 * characters stretch with the picture, so that frames still join. Positions here are in blocks.
 */
final class Lettering {
    private final CellCanvas canvas;

    // Where the last line ended, in the game's picture and on the terminal, so that one in another colour can go on.
    private double lastEndX = Double.NaN;
    private double lastY = Double.NaN;
    private int lastEndColumn;

    // The line that the last bar was for, and the top of its row, so that blocks written on the bar stay on it.
    private double barY = Double.NaN;
    private int barTop;

    Lettering(CellCanvas canvas) {
        this.canvas = canvas;
    }

    void beginFrame() {
        lastEndX = Double.NaN;
    }

    /** Paints text where the picture has it or, if it is a line that {@link Paragraphs} moved, in another row. */
    void text(View view, Text text, Area bounds, int row) {
        if (Headline.paint(canvas, view, text, bounds)) {
            return;
        }
        String[] lines = text.text().split("\n", -1);
        double height = (double) text.fontSize() * text.scale() * view.scale();
        if (text.font().isEmpty() && text.fontSize() == Text.SMALL_CELL_HEIGHT) {
            // Lines that are lower than a row would overwrite each other.
            height = Math.max(2, height);
        }
        for (int i = 0; i < lines.length; i++) {
            double y = row == Paragraphs.UNMOVED ? view.y(text.y()) + i * height : 2 * row + 1 - height / 2;
            if (y + height / 2 >= view.top() && y + height / 2 < view.bottom()) {
                line(view, text, bounds, printable(lines[i]), y, height);
            }
        }
        barY = Double.NaN;
    }

    private void line(View view, Text text, Area bounds, int[] line, double y, double height) {
        boolean builtIn = text.font().isEmpty();
        double advance = advance(view, text);
        int cells = cells(line, 0, line.length);
        double width = builtIn ? cells * advance : bounds.width() * view.scale();
        double share = share(text);
        double x = view.x(text.x()) - share * width;
        boolean title = text.fontSize() * text.scale() >= 2 * Text.CELL_HEIGHT;
        Ink ink = new Ink(text.color().argb(), title ? Cells.BOLD : 0, y + height / 2);
        if (builtIn && advance > 1 && hasArt(line)) {
            stretch(view, line, x, y, advance, ink);
            return;
        }
        int column = round(x + (title ? 0.5 : share) * (width - cells));
        if (!title && share == 0 && x == lastEndX && y == lastY) {
            column = lastEndColumn;
        }
        if (x >= view.left() - 0.5 && x + width <= view.right() + 0.5) {
            column = Math.max(view.left(), Math.min(column, view.right() - cells));
        }
        words(view, line, 0, line.length, column, ink);
        lastEndX = title || share != 0 ? Double.NaN : x + width;
        lastY = y;
        lastEndColumn = column + cells;
    }

    /** Returns the width of a character of a text in a built-in font. */
    static double advance(View view, Text text) {
        return text.fontSize() / 2.0 * text.scale() * view.scale();
    }

    /** Returns the row in which a line of plain text lies in the picture. */
    static int rowOf(View view, Text line) {
        return floor(view.y(line.y() + Text.CELL_HEIGHT / 2.0) / 2);
    }

    /**
     * Paints the bar behind a line of text, around the row that the line is in. One that only clears a frame for its
     * caption is as narrow as the characters.
     */
    void bar(View view, Rect bar, Text line, Area bounds, int row) {
        barY = view.y(line.y());
        barTop = 2 * row;
        int padding = round((bar.height() - Text.CELL_HEIGHT) / 2.0 * view.scale());
        int left = round(view.x(bar.x()));
        int right = round(view.x((double) bar.x() + bar.width()));
        int cell = row * canvas.columns + left;
        boolean onFrame =
                view.hasCell(left, row) && canvas.kind(cell) != Kind.NONE && Boxes.isBox(canvas.character(cell));
        if (onFrame && bar.width() == bounds.width()) {
            int cells = bounds.width() / Text.CELL_WIDTH;
            left = round(view.x(bounds.x()) + share(line) * (bounds.width() * view.scale() - cells));
            right = left + cells;
        }
        canvas.fill(
                view,
                left,
                2 * row - padding,
                right,
                2 * row + 2 + padding,
                bar.color().argb());
    }

    private static double share(Text text) {
        return text.align() == Align.LEFT ? 0 : text.align() == Align.CENTER ? 0.5 : 1;
    }

    /** Spreads the art of a line over the cells that it covers, and keeps the words between it whole. */
    private void stretch(View view, int[] line, double x, double y, double advance, Ink ink) {
        int from = 0;
        double left = x;
        while (from < line.length) {
            int to = from + 1;
            if (Boxes.isBox(line[from])) {
                box(view, line[from], left, y, advance, ink.argb());
            } else if (isArt(line[from])) {
                block(view, line[from], left, y, advance, ink.argb());
            } else {
                while (to < line.length && !isArt(line[to])) {
                    to++;
                }
                boolean inRule = from > 0 && Boxes.extension(line[from - 1], Boxes.RIGHT) != 0;
                int cells = cells(line, from, to);
                int column = round(left);
                words(view, line, from, to, column, ink);
                if (inRule && to < line.length) {
                    // A caption in a frame is shorter than its gap, so the rule is lengthened up to it.
                    int piece = Boxes.extension(line[to], Boxes.LEFT);
                    across(view, piece, column + cells, round(left + cells * advance), ink.row(), ink.argb());
                }
            }
            left += cells(line, from, to) * advance;
            from = to;
        }
    }

    private void box(View view, int c, double x, double y, double advance, int argb) {
        int column = floor(x + advance / 2);
        int row = floor((y + advance) / 2);
        across(view, Boxes.extension(c, Boxes.LEFT), round(x), column, row, argb);
        across(view, Boxes.extension(c, Boxes.RIGHT), column + 1, round(x + advance), row, argb);
        down(view, Boxes.extension(c, Boxes.UP), column, round(y / 2), row, argb);
        down(view, Boxes.extension(c, Boxes.DOWN), column, row + 1, round(y / 2 + advance), argb);
        across(view, c, column, column + 1, row, argb);
    }

    private void across(View view, int c, int from, int to, int row, int argb) {
        for (int column = Math.max(from, view.left()); c != 0 && column < Math.min(to, view.right()); column++) {
            canvas.put(view, column, row, c, 1, argb, Kind.GLYPH, CellCanvas.BOTH);
        }
    }

    private void down(View view, int c, int column, int from, int to, int argb) {
        for (int row = Math.max(from, view.firstRow()); row < Math.min(to, view.endRow()); row++) {
            across(view, c, column, column + 1, row, argb);
        }
    }

    /** Paints a block character over the area that it has in the picture. */
    private void block(View view, int c, double x, double y, double advance, int argb) {
        int shade = "░▒▓".indexOf(c) + 1;
        int colour = shade == 0 ? argb : ((argb >>> 24) * shade / 4) << 24 | (argb & Rgb.WHITE);
        int left = round(c == '▐' ? x + advance / 2 : x);
        int right = Math.max(left + 1, round(c == '▌' ? x + advance / 2 : x + advance));
        int top = round(c == '▄' ? y + advance : y);
        int bottom = round(c == '▀' ? y + advance : y + 2 * advance);
        if (y == barY) {
            top = Math.max(top, barTop);
            bottom = Math.min(bottom, barTop + 2);
        }
        canvas.fill(view, left, top, right, bottom, colour);
    }

    private void words(View view, int[] line, int from, int to, int start, Ink ink) {
        int column = start;
        for (int i = from; i < to; i++) {
            int c = line[i];
            int width = Widths.of(c);
            if (c == ' ') {
                if (i > from && i + 1 < to && line[i - 1] != ' ' && line[i + 1] != ' ') {
                    canvas.space(view, column, ink.row(), ink.anchor());
                }
            } else if (isArt(c)) {
                art(view, c, 1, column, ink.row(), ink.argb());
            } else {
                canvas.put(view, column, ink.row(), c | ink.style(), width, ink.argb(), Kind.TEXT, ink.anchor());
            }
            column += width;
        }
    }

    /** Paints a character in its own colour. Whole and half blocks become blocks, which others can share a cell with. */
    private void art(View view, int c, int width, int column, int row, int argb) {
        if (c == '█' || c == '▀' || c == '▄') {
            canvas.fill(view, column, 2 * row + (c == '▄' ? 1 : 0), column + 1, 2 * row + (c == '▀' ? 1 : 2), argb);
        } else {
            canvas.put(view, column, row, c, width, argb, Kind.GLYPH, CellCanvas.BOTH);
        }
    }

    /** Reads a glyph once, for painting it many times. */
    static int[][] rowsOf(Glyph glyph) {
        String[] lines = glyph.text().split("\n", -1);
        int[][] rows = new int[lines.length][];
        for (int i = 0; i < lines.length; i++) {
            rows[i] = printable(lines[i]);
        }
        return rows;
    }

    void glyph(View view, Glyph glyph, int[][] rows, double centreX, double centreY) {
        int width = 0;
        for (int[] line : rows) {
            width = Math.max(width, cells(line, 0, line.length));
        }
        int left = round(centreX - width / 2.0);
        int top = round((centreY - rows.length) / 2);
        if (glyph.background().alpha() > 0) {
            canvas.fill(
                    view,
                    left,
                    2 * top,
                    left + width,
                    2 * (top + rows.length),
                    glyph.background().argb());
        }
        for (int row = 0; row < rows.length && glyph.color().alpha() > 0; row++) {
            int column = left;
            for (int c : rows[row]) {
                int cells = Widths.of(c);
                if (c != ' ') {
                    art(view, c, cells, column, top + row, glyph.color().argb());
                }
                column += cells;
            }
        }
    }

    /** Returns the characters of a line that are safe to send. A tab becomes a blank. */
    private static int[] printable(String line) {
        int[] result = new int[line.length()];
        int count = 0;
        for (int i = 0; i < line.length(); ) {
            int c = line.codePointAt(i);
            i += Character.charCount(c);
            if (Widths.of(c) > 0) {
                result[count++] = c;
            } else if (c == '\t') {
                result[count++] = ' ';
            } else if (count > 0 && Character.getType(c) == Character.NON_SPACING_MARK) {
                String accented = Character.toString(result[count - 1]) + Character.toString(c);
                result[count - 1] =
                        Normalizer.normalize(accented, Normalizer.Form.NFC).codePointAt(0);
            }
        }
        return count == result.length ? result : Arrays.copyOf(result, count);
    }

    private static int cells(int[] line, int from, int to) {
        int cells = 0;
        for (int i = from; i < to; i++) {
            cells += Widths.of(line[i]);
        }
        return cells;
    }

    private static boolean hasArt(int[] line) {
        for (int c : line) {
            if (isArt(c)) {
                return true;
            }
        }
        return false;
    }

    /** Says whether a text is only frames and blocks, which stretch with the picture and stay in their place. */
    static boolean isAllArt(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isArt(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isArt(int c) {
        return Boxes.isBox(c) || (c >= '▀' && "█▀▄▌▐░▒▓".indexOf(c) >= 0);
    }

    /** How one line is written, and the height of its middle. */
    private record Ink(int argb, int style, double middle) {
        int row() {
            return floor(middle / 2);
        }

        int anchor() {
            double within = middle - 2 * row();
            return within < 0.75 ? CellCanvas.UPPER : within > 1.25 ? CellCanvas.LOWER : CellCanvas.BOTH;
        }
    }
}
