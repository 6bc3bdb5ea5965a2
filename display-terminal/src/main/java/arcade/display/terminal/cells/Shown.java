package arcade.display.terminal.cells;

import static arcade.display.terminal.cells.Cells.STRIDE;

import java.util.Arrays;

/** What the terminal holds, laid out as in {@link Cells}. A cell that is not known equals no real one. */
final class Shown {
    private static final int UNKNOWN = -1;

    final int[] data;
    private final boolean[] hadWide;
    private final int rowLength;

    Shown(int columns, int rows) {
        rowLength = columns * STRIDE;
        data = new int[rows * rowLength];
        hadWide = new boolean[rows];
        Arrays.fill(data, UNKNOWN);
    }

    boolean holds(int at, int[] cells, int from) {
        return ((data[at] ^ cells[from]) | (data[at + 1] ^ cells[from + 1]) | (data[at + 2] ^ cells[from + 2])) == 0;
    }

    void set(int at, int[] cells) {
        data[at] = cells[at];
        data[at + 1] = cells[at + 1];
        data[at + 2] = cells[at + 2];
    }

    /** Forgets the cells on either side of each character in a row that is about to be replaced. */
    void forgetBesideChanges(int row, int[] next) {
        int start = row * rowLength;
        boolean afterChange = false;
        for (int at = start; at < start + rowLength; at += STRIDE) {
            boolean replaced = data[at] != ' ' && data[at] != UNKNOWN && !holds(at, next, at);
            if (replaced && at > start) {
                data[at - STRIDE] = UNKNOWN;
            }
            if (afterChange) {
                data[at] = UNKNOWN;
            }
            afterChange = replaced;
        }
    }

    void markWide(int row) {
        hadWide[row] = true;
    }

    /** Says whether the row holds a wide character, which terminals disagree on how to cut. */
    boolean hasWide(int row) {
        if (hadWide[row]) {
            hadWide[row] = false;
            for (int at = row * rowLength; at < (row + 1) * rowLength; at += STRIDE) {
                hadWide[row] |= data[at] == Cells.WIDE_TAIL;
            }
        }
        return hadWide[row];
    }

    /** Moves every row up, or down if the count is negative. */
    void shiftRows(int count) {
        shift(0, data.length, count * rowLength);
        Arrays.fill(hadWide, true);
    }

    /** Moves a row's cells to the left, or to the right if the count is negative. */
    void shiftCells(int row, int count) {
        shift(row * rowLength, (row + 1) * rowLength, count * STRIDE);
    }

    private void shift(int from, int to, int by) {
        if (by > 0) {
            System.arraycopy(data, from + by, data, from, to - from - by);
            Arrays.fill(data, to - by, to, UNKNOWN);
        } else {
            System.arraycopy(data, from, data, from - by, to - from + by);
            Arrays.fill(data, from, from - by, UNKNOWN);
        }
    }
}
