package arcade.display.terminal.cells;

import static arcade.display.terminal.cells.Cells.STRIDE;
import static arcade.display.terminal.cells.ColourIndex.NONE;

/**
 * The cells that are still to be written, and the order for them. A true colour takes up to 19 bytes and a move of the
 * cursor about 6, so all cells in the pen's colours go first, and then one that keeps one of the two.
 */
final class CellQueue {
    private static final int ENTRIES_PER_CELL = 6;

    // In the index, these stand for the foreground of a blank, and for whatever the other colour of a pair is.
    private static final int BLANK = -2;
    private static final int ANY = -3;

    private final Pen pen;
    private final boolean byColour;
    private final int[] cells;
    private final boolean[] written;
    private final ColourIndex index;
    private int size;

    // Positions in the queue: all before the first are written, and the last is the one that was taken last.
    private int first;
    private int last = NONE;

    /** Makes a queue that orders cells by colour, or else leaves them in the order of the screen. */
    CellQueue(int capacity, Pen pen, boolean byColour) {
        this.pen = pen;
        this.byColour = byColour;
        cells = new int[capacity];
        written = new boolean[capacity];
        index = new ColourIndex(capacity * ENTRIES_PER_CELL);
    }

    boolean isEmpty() {
        return size == 0;
    }

    boolean hasRoomFor(int count) {
        return size + count <= cells.length;
    }

    /** Adds a cell, counted along the rows, that comes after all the others. None may be added between takes. */
    void add(int cell) {
        written[size] = false;
        cells[size++] = cell;
    }

    /** Removes the cell to write next. The one before it must have been written with the pen. */
    int take(int[] data) {
        if (byColour && last == NONE) {
            buildIndex(data);
        }
        int cheapest = byColour && last != NONE ? cheapest(data) : NONE;
        last = cheapest != NONE ? cheapest : first;
        written[last] = true;
        int cell = cells[last];
        while (first < size && written[first]) {
            first++;
        }
        if (first == size) {
            size = 0;
            first = 0;
            last = NONE;
        }
        return cell;
    }

    private void buildIndex(int[] data) {
        index.reset(size * ENTRIES_PER_CELL);
        for (int i = size - 1; i >= 0; i--) {
            int at = cells[i] * STRIDE;
            if (data[at] == ' ') {
                index.add(BLANK, data[at + 2], i);
            } else {
                enter(data[at + 1], data[at + 2], i);
                if (pen.turns(data[at])) {
                    enter(data[at + 2], data[at + 1], i);
                }
            }
        }
    }

    private void enter(int foreground, int background, int i) {
        index.add(foreground, background, i);
        index.add(foreground, ANY, i);
        index.add(ANY, background, i);
    }

    /** Returns the position of a cell that needs the fewest new colours, preferring the one under the cursor. */
    private int cheapest(int[] data) {
        int beside = last + 1 < size && cells[last + 1] == cells[last] + 1 && !written[last + 1] ? last + 1 : NONE;
        int at = (cells[last] + 1) * STRIDE;
        int changes = beside == NONE ? 2 : pen.changesFor(data[at], data[at + 1], data[at + 2]);
        if (changes == 0) {
            return beside;
        }
        int same = Math.min(find(pen.foreground(), pen.background()), find(BLANK, pen.background()));
        if (same != NONE) {
            return same;
        } else if (changes == 1) {
            return beside;
        }
        int similar = Math.min(find(ANY, pen.background()), find(pen.foreground(), ANY));
        return similar != NONE ? similar : beside;
    }

    private int find(int foreground, int background) {
        return index.first(foreground, background, written);
    }
}
