package arcade.display.terminal.cells;

import static arcade.display.terminal.cells.Cells.STRIDE;

import java.util.Arrays;

/** Writes the few bytes that turn the cells on a terminal into the next ones. Line wrapping must be off. */
public final class CellEncoder {
    private static final int MAX_BRIDGE = 3;

    /** Bounds the memory. A larger change is written in several parts, each of whole rows. */
    private static final int QUEUED_CELLS = 2048;

    // The final bytes of control sequences.
    private static final char DELETE_LINES = 'M';
    private static final char INSERT_LINES = 'L';
    private static final char DELETE_CELLS = 'P';
    private static final char INSERT_CELLS = '@';

    private final int columns;
    private final int rows;
    private final boolean rawFont;
    private final boolean coloured;
    private final Pen pen;
    private final Shown shown;
    private final Scroller scroller;
    private final CellQueue queue;
    private final Cursor cursor = new Cursor();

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
        // Among 16 colours, a change of colour is shorter than a move of the cursor.
        queue = new CellQueue(QUEUED_CELLS + columns, pen, depth == Depth.TRUE || depth == Depth.INDEXED);
    }

    /** Appends nothing if the cells are those of the last call. It may turn half blocks over in them. */
    public void encode(Cells cells, Output out) {
        if (rawFont && coloured) {
            cells.turnLoneHalves();
        }
        int[] next = cells.data;
        shiftScreen(next, out);
        for (int row = 0; row < rows; row++) {
            if (nextChange(next, 0, row) < columns) {
                shiftRow(next, row, out);
                queueChanges(next, row, out);
            }
        }
        writeQueued(next, out);
    }

    /** Deletes at one end and inserts at the other, so that nothing spills out where the terminal is larger. */
    private void shiftScreen(int[] next, Output out) {
        int shift = scroller.vertical(next);
        if (shift != 0) {
            int count = Math.abs(shift);
            cursor.moveTo(0, shift > 0 ? 0 : rows - count, out);
            out.counted(count, DELETE_LINES);
            cursor.moveTo(0, shift > 0 ? rows - count : 0, out);
            out.counted(count, INSERT_LINES);
            shown.shiftRows(shift);
        }
    }

    private void shiftRow(int[] next, int row, Output out) {
        int shift = scroller.horizontal(next, row);
        if (shift != 0) {
            int count = Math.abs(shift);
            cursor.moveTo(shift > 0 ? 0 : columns - count, row, out);
            out.counted(count, DELETE_CELLS);
            cursor.moveTo(shift > 0 ? columns - count : 0, row, out);
            out.counted(count, INSERT_CELLS);
            shown.shiftCells(row, shift);
        }
    }

    private void queueChanges(int[] next, int row, Output out) {
        if (!queue.hasRoomFor(columns)) {
            writeQueued(next, out);
        }
        if (rawFont) {
            shown.forgetBesideChanges(row, next);
        }
        for (int column = nextChange(next, 0, row); column < columns; ) {
            if (next[(row * columns + column) * STRIDE] == Cells.WIDE_TAIL) {
                column--;
            }
            queue.add(row * columns + column);
            column = nextChange(next, column + (isWide(next, column, row) ? 2 : 1), row);
        }
    }

    private void writeQueued(int[] next, Output out) {
        while (!queue.isEmpty()) {
            int cell = queue.take(next);
            write(next, cell % columns, cell / columns, out);
        }
    }

    private void write(int[] next, int column, int row, Output out) {
        bridge(next, column, row, out);
        cursor.moveTo(column, row, out);
        int at = (row * columns + column) * STRIDE;
        boolean wide = isWide(next, column, row);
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
        cursor.advance();
        if (wide || column + 1 == columns || !Widths.isCertain(next[at] & Cells.CODE_POINT)) {
            cursor.forget();
        }
    }

    private boolean isWide(int[] next, int column, int row) {
        return column + 1 < columns && next[(row * columns + column + 1) * STRIDE] == Cells.WIDE_TAIL;
    }

    /** Crosses a short gap of blanks by writing them again, which is shorter than moving the cursor. */
    private void bridge(int[] next, int column, int row, Output out) {
        int gap = cursor.distanceTo(column, row);
        if (gap <= 0 || gap > MAX_BRIDGE) {
            return;
        }
        int end = (row * columns + column) * STRIDE;
        for (int at = end - gap * STRIDE; at < end; at += STRIDE) {
            if (next[at] != ' ' || !pen.hasBackground(next[at + 2])) {
                return;
            }
        }
        for (int i = 0; i < gap; i++) {
            out.put(' ');
            cursor.advance();
        }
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
