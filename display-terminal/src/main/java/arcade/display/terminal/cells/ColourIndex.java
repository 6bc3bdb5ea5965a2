package arcade.display.terminal.cells;

import java.util.Arrays;

/** A hash table from pairs of colours to lists of numbered cells. It is reused, so that encoding allocates nothing. */
final class ColourIndex {
    /** In place of a cell. It is greater than all of them. */
    static final int NONE = Integer.MAX_VALUE;

    private static final long FREE = Long.MIN_VALUE;

    // For each slot of the table: a pair, and the first entry of its list.
    private final long[] pairs;
    private final int[] heads;

    // For each entry: its cell, and the next entry of its list.
    private final int[] cells;
    private final int[] links;

    private int size;
    private int mask;

    /** Makes an index for at most this many entries. */
    ColourIndex(int capacity) {
        pairs = new long[slotsFor(capacity)];
        heads = new int[pairs.length];
        cells = new int[capacity];
        links = new int[capacity];
    }

    private static int slotsFor(int entries) {
        return 2 * Integer.highestOneBit(entries);
    }

    /** Empties the index, for at least one and at most this many entries. */
    void reset(int entries) {
        mask = slotsFor(entries) - 1;
        Arrays.fill(pairs, 0, mask + 1, FREE);
        size = 0;
    }

    /** Adds a cell in front of the others of its colours. */
    void add(int foreground, int background, int cell) {
        long pair = pair(foreground, background);
        int slot = slotOf(pair);
        cells[size] = cell;
        links[size] = pairs[slot] == FREE ? NONE : heads[slot];
        pairs[slot] = pair;
        heads[slot] = size++;
    }

    /** Returns the first cell of these colours that is not written yet, or {@link #NONE}. */
    int first(int foreground, int background, boolean[] written) {
        int slot = slotOf(pair(foreground, background));
        int entry = pairs[slot] == FREE ? NONE : heads[slot];
        while (entry != NONE && written[cells[entry]]) {
            entry = links[entry];
        }
        heads[slot] = entry;
        return entry == NONE ? NONE : cells[entry];
    }

    private static long pair(int foreground, int background) {
        return (long) foreground << Integer.SIZE | Integer.toUnsignedLong(background);
    }

    private int slotOf(long pair) {
        int slot = (int) ((pair * 0x9E3779B97F4A7C15L) >>> 48) & mask;
        while (pairs[slot] != pair && pairs[slot] != FREE) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
