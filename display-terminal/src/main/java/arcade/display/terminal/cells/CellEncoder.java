package arcade.display.terminal.cells;

import static arcade.display.terminal.cells.Cells.STRIDE;

import java.util.Arrays;

/** Writes the few bytes that turn the cells on a terminal into the next ones. Line wrapping must be off. */
public final class CellEncoder {
    private static final int NOWHERE = -1;

    private final int columns;
    private final int rows;
    private final boolean rawFont;
    private final boolean coloured;
    private final Pen pen;
    private final Shown shown;
    private final Scroller scroller;
    private int cursorColumn = NOWHERE;
    private int cursorRow = NOWHERE;

    /**
     * Makes an encoder that knows nothing of the screen, so that its first frame is a whole one.
     *
     * @param rawFont whether the terminal draws blocks from its font, as xterm does: a character then spills a pixel
     *     into the cells beside it, where it stays until they are written, and a block may fall short of its cell
     */
    public CellEncoder(int columns, int rows, Depth depth, boolean rawFont) {
        this.rawFont = rawFont;
        this.columns = columns;
        this.rows = rows;
        pen = new Pen(depth, !rawFont);
        coloured = depth != Depth.NONE;
        shown = new Shown(columns, rows);
        scroller = new Scroller(shown, columns, rows);
    }

    /** Appends nothing if the cells are those of the last call. It may turn half blocks over in them. */
    public void encode(Cells cells, Output out) {
        if (rawFont && coloured) {
            cells.turnLoneHalves();
        }
        int[] next = cells.data;
        int lines = scroller.vertical(next);
        if (lines != 0) {
            moveTo(0, 0, out);
            out.counted(Math.abs(lines), lines > 0 ? 'M' : 'L');
            shown.shiftRows(lines);
        }
        for (int row = 0; row < rows; row++) {
            int column = nextChange(next, 0, row);
            if (column < columns) {
                encodeRow(next, column, row, out);
            }
        }
    }

    private void encodeRow(int[] next, int firstChange, int row, Output out) {
        int column = firstChange;
        int shift = scroller.horizontal(next, row);
        if (shift != 0) {
            moveTo(0, row, out);
            out.counted(Math.abs(shift), shift > 0 ? 'P' : '@');
            shown.shiftCells(row, shift);
            column = nextChange(next, 0, row);
        }
        if (rawFont) {
            shown.forgetBesideChanges(row, next);
            column = nextChange(next, 0, row);
        }
        int start = row * columns * STRIDE;
        while (column < columns) {
            if (next[start + column * STRIDE] == Cells.WIDE_TAIL) {
                column--;
            }
            if (!bridge(next, column, row, out)) {
                moveTo(column, row, out);
            }
            column = nextChange(next, column + write(next, column, row, out), row);
        }
    }

    /** Writes one character, and returns its width. */
    private int write(int[] next, int column, int row, Output out) {
        int at = (row * columns + column) * STRIDE;
        boolean wide = column + 1 < columns && next[at + STRIDE] == Cells.WIDE_TAIL;
        if (wide) {
            // A terminal that takes the character for a narrow one must not keep what was in its second cell.
            pen.write(' ', next[at + 2], next[at + 2], out);
            pen.write(' ', next[at + 2], next[at + 2], out);
            out.moveTo(column, row);
            shown.set(at + STRIDE, next);
            shown.markWide(row);
        }
        pen.write(next[at], next[at + 1], next[at + 2], out);
        shown.set(at, next);
        cursorColumn++;
        if (wide || cursorColumn == columns || !Widths.isCertain(next[at] & Cells.CODE_POINT)) {
            cursorRow = NOWHERE;
        }
        return wide ? 2 : 1;
    }

    /** Crosses a short gap of blanks by writing them again, which is shorter than moving the cursor. */
    private boolean bridge(int[] next, int column, int row, Output out) {
        int gap = column - cursorColumn;
        if (row != cursorRow || gap < 0 || gap > 3) {
            return false;
        }
        for (; cursorColumn < column; cursorColumn++) {
            int at = (row * columns + cursorColumn) * STRIDE;
            if (next[at] != ' ' || !pen.hasBackground(next[at + 2])) {
                return false;
            }
            out.put(' ');
        }
        return true;
    }

    private void moveTo(int column, int row, Output out) {
        if (row == cursorRow && column > cursorColumn) {
            out.counted(column - cursorColumn, 'C');
        } else if (column == 0 && cursorRow != NOWHERE && row == cursorRow + 1) {
            out.put('\r').put('\n');
        } else if (column == 0 && (row != cursorRow || cursorColumn != 0)) {
            out.counted(row + 1, 'H');
        } else if (row != cursorRow || column != cursorColumn) {
            out.moveTo(column, row);
        }
        cursorColumn = column;
        cursorRow = row;
    }

    /** Returns the first column from this one on that differs, or the number of columns. */
    private int nextChange(int[] next, int column, int row) {
        int from = (row * columns + column) * STRIDE;
        int end = (row + 1) * columns * STRIDE;
        if (from < end && !shown.holds(from, next, from)) {
            return column;
        }
        int same = Arrays.mismatch(next, from, end, shown.data, from, end);
        return same < 0 ? columns : column + same / STRIDE;
    }
}
