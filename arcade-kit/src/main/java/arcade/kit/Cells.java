package arcade.kit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Square cells that list each actor once, by its top-left corner; a search looks that much further up and to the left.
 * The cells repeat beyond the world's edges, so any position has one.
 *
 * <p>A cell is a chain of blocks of eight entries. An entry's key packs the four edges of its box, rounded down, into
 * 16 bits each, in such a way that one subtraction from a search's key gives the four distances by which the two boxes
 * reach into each other. They may overlap only if all four are small and not negative, which one mask tells. Testing a
 * whole block like that costs less than guessing wrong where a list ends.
 */
final class Cells {
    private static final int BLOCK = 8;
    private static final int MAX_CELLS_A_SIDE = 128;
    private static final int NONE = -1;

    /** A key counts in 1/1,024 of a cell. */
    private static final int KEY_BITS_A_CELL = 10;

    /** Bits, not the sign, that are clear in four distances below 16 cells. A larger search takes every entry instead. */
    private static final long FAR = 0x4000_C000_C000_C000L;

    private static final int MAX_MASKED_CELLS = 12;

    /** A box so wide that its two horizontal distances are never both small. */
    private static final long BLANK = 0x9000L << 32;

    final int bits;

    /** The grid's cells of another size. */
    final @Nullable Cells next;

    private final Grid grid;
    private final int columns;
    private final int rows;
    private long widest;
    private long tallest;

    // By entry.
    private long[] keys = {};
    private int[] slots = {};

    // By block. The first blocks are the cells' own; the rest are lent to crowded cells.
    private int[] following = {};
    private int[] cellOfBlock = {};
    private int firstSpare = NONE;

    Cells(Grid grid, int cellBits, int worldWidth, int worldHeight, @Nullable Cells next) {
        this.next = next;
        this.grid = grid;
        bits = cellBits + Fixed.BITS;
        columns = countFor(worldWidth, bits);
        rows = countFor(worldHeight, bits);
        grow(columns * rows * 5 / 4);
    }

    /** Returns how many cells of a size cover a length in pixels: a power of two, and not too many. */
    static int countFor(int length, int bits) {
        return Math.min(MAX_CELLS_A_SIDE, 2 * Integer.highestOneBit((int) (Fixed.of(length) >> bits) | 1));
    }

    /** Lists the actor that has this slot in the grid. */
    void add(Actor actor, int slot) {
        widest = Math.max(widest, Fixed.of(actor.hitWidth));
        tallest = Math.max(tallest, Fixed.of(actor.hitHeight));
        list(actor, slot, actor.left(), actor.top());
    }

    private void list(Actor actor, int slot, long left, long top) {
        actor.entry = freeEntry(cell(left >> bits, top >> bits));
        slots[actor.entry] = slot;
        keys[actor.entry] = keyOf(actor, left, top);
    }

    /** Removes an actor, and returns its slot. */
    int remove(Actor actor) {
        int entry = actor.entry;
        int slot = slots[entry];
        slots[entry] = NONE;
        keys[entry] = BLANK;
        int block = entry / BLOCK;
        int before = cellOfBlock[block];
        if (before != block && isEmpty(block)) {
            while (following[before] != block) {
                before = following[before];
            }
            following[before] = following[block];
            following[block] = firstSpare;
            firstSpare = block;
        }
        return slot;
    }

    void move(Actor actor, long left, long top) {
        if (((actor.left() ^ left) | (actor.top() ^ top)) >> bits == 0) {
            keys[actor.entry] = keyOf(actor, left, top);
        } else {
            list(actor, remove(actor), left, top);
        }
    }

    /** Keeps searches from finding an actor until it {@linkplain #move moves}. */
    void hide(Actor actor) {
        keys[actor.entry] = BLANK;
    }

    /** Returns true only if no entry overlaps the box. It gives up on a box that needs more than 2 by 2 cells. */
    boolean isClear(long left, long top, long right, long bottom) {
        long west = (left - widest) >> bits;
        long north = (top - tallest) >> bits;
        long east = right >> bits;
        long south = bottom >> bits;
        long key = key(right, bottom, left, top);
        return ((east - west) | (south - north)) <= 1
                && isRowClear(north, west, east, key)
                && (south == north || isRowClear(south, west, east, key));
    }

    private boolean isRowClear(long row, long west, long east, long key) {
        return isCellClear(cell(west, row), key) && (east == west || isCellClear(cell(east, row), key));
    }

    private boolean isCellClear(int cell, long key) {
        int block = cell;
        while (!hasNear(block, key)) {
            block = following[block];
            if (block == NONE) {
                return true;
            }
        }
        return false;
    }

    void search(long left, long top, long right, long bottom, Probe probe) {
        long column = (left - widest) >> bits;
        long row = (top - tallest) >> bits;
        long moreColumns = (right >> bits) - column;
        long moreRows = (bottom >> bits) - row;
        long key = key(right, bottom, left, top);
        long mask = (moreColumns | moreRows) <= MAX_MASKED_CELLS ? FAR : 0;
        int lastX = (int) Math.min(moreColumns, columns - 1);
        int lastY = (int) Math.min(moreRows, rows - 1);
        int x = 0;
        int y = 0;
        int block = cell(column, row);
        // One loop over rows, columns and blocks: the compiler's set-up for three would cost more than they do.
        while (y <= lastY) {
            for (long near = near(block, key, mask); near != 0; near &= near - 1) {
                int slot = slots[block * BLOCK + Long.numberOfTrailingZeros(near)];
                if (slot != NONE) {
                    probe.offer(grid.member(slot), left, top, right, bottom);
                }
            }
            block = following[block];
            if (block == NONE) {
                if (x++ == lastX) {
                    x = 0;
                    y++;
                }
                block = cell(column + x, row + y);
            }
        }
    }

    /** Returns a bit for each entry of a block that may overlap, and takes no branch on them. */
    private long near(int block, long key, long mask) {
        long near = 0;
        for (int i = 0; i < BLOCK; i++) {
            near |= (((key - keys[block * BLOCK + i]) & mask) - 1) >>> 63 << i;
        }
        return near;
    }

    /** Quicker than {@link #near} where the answer is mostly no. The last entry comes first, to settle the bounds. */
    private boolean hasNear(int block, long key) {
        int first = block * BLOCK;
        return isNear(first + 7, key)
                || isNear(first, key)
                || isNear(first + 1, key)
                || isNear(first + 2, key)
                || isNear(first + 3, key)
                || isNear(first + 4, key)
                || isNear(first + 5, key)
                || isNear(first + 6, key);
    }

    private boolean isNear(int entry, long key) {
        return ((key - keys[entry]) & FAR) == 0;
    }

    private long keyOf(Actor actor, long left, long top) {
        return key(left, top, left + Fixed.of(actor.hitWidth), top + Fixed.of(actor.hitHeight));
    }

    private long key(long a, long b, long c, long d) {
        int shift = bits - KEY_BITS_A_CELL;
        return (a >> shift) + (b >> shift << 16) - (c >> shift << 32) - (d >> shift << 48);
    }

    private int cell(long column, long row) {
        return ((int) row & (rows - 1)) * columns + ((int) column & (columns - 1));
    }

    private boolean isEmpty(int block) {
        int all = NONE;
        for (int i = 0; i < BLOCK; i++) {
            all &= slots[block * BLOCK + i];
        }
        return all == NONE;
    }

    private int freeEntry(int cell) {
        for (int block = cell; block != NONE; block = following[block]) {
            for (int i = 0; i < BLOCK; i++) {
                if (slots[block * BLOCK + i] == NONE) {
                    return block * BLOCK + i;
                }
            }
        }
        if (firstSpare == NONE) {
            grow(2 * following.length);
        }
        int block = firstSpare;
        firstSpare = following[block];
        following[block] = following[cell];
        following[cell] = block;
        cellOfBlock[block] = cell;
        return block * BLOCK;
    }

    private void grow(int blocks) {
        int had = following.length;
        keys = Arrays.copyOf(keys, blocks * BLOCK);
        slots = Arrays.copyOf(slots, blocks * BLOCK);
        Arrays.fill(keys, had * BLOCK, keys.length, BLANK);
        Arrays.fill(slots, had * BLOCK, slots.length, NONE);
        following = Arrays.copyOf(following, blocks);
        cellOfBlock = Arrays.copyOf(cellOfBlock, blocks);
        for (int block = had; block < blocks; block++) {
            cellOfBlock[block] = block;
            following[block] = block < columns * rows ? NONE : firstSpare;
            firstSpare = block < columns * rows ? NONE : block;
        }
    }
}
