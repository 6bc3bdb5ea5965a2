package arcade.kit;

import java.util.Arrays;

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

    Cells(Grid grid, int cellBits, int worldWidth, int worldHeight) {
        this.grid = grid;
        bits = cellBits + Fixed.BITS;
        columns = cellsFor(worldWidth >> cellBits);
        rows = cellsFor(worldHeight >> cellBits);
        grow(columns * rows * 5 / 4);
    }

    private static int cellsFor(int needed) {
        return Math.min(MAX_CELLS_A_SIDE, 2 * Integer.highestOneBit(needed | 1));
    }

    /** Lists an actor and returns its entry. */
    int add(Actor actor) {
        widest = Math.max(widest, Fixed.of(actor.hitWidth));
        tallest = Math.max(tallest, Fixed.of(actor.hitHeight));
        int entry = freeEntry(cellOf(actor));
        slots[entry] = actor.slot;
        keys[entry] = keyOf(actor);
        return entry;
    }

    void remove(int entry) {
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
    }

    /** Follows a move, and returns the entry that the actor now has. */
    int moved(int entry, Actor actor) {
        if (cellOf(actor) == cellOfBlock[entry / BLOCK]) {
            keys[entry] = keyOf(actor);
            return entry;
        }
        remove(entry);
        return add(actor);
    }

    void hide(int entry) {
        keys[entry] = BLANK;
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

    /** Returns a bit for each entry of a block that may overlap. Written out, so that it takes no branch. */
    private long near(int block, long key, long mask) {
        long[] all = keys;
        int at = block * BLOCK;
        return (isNear(key - all[at + 7], mask) << 7)
                | isNear(key - all[at], mask)
                | (isNear(key - all[at + 1], mask) << 1)
                | (isNear(key - all[at + 2], mask) << 2)
                | (isNear(key - all[at + 3], mask) << 3)
                | (isNear(key - all[at + 4], mask) << 4)
                | (isNear(key - all[at + 5], mask) << 5)
                | (isNear(key - all[at + 6], mask) << 6);
    }

    private static long isNear(long distances, long mask) {
        return ((distances & mask) - 1) >>> 63;
    }

    private long keyOf(Actor actor) {
        return key(actor.left, actor.top, actor.right(), actor.bottom());
    }

    private long key(long a, long b, long c, long d) {
        int shift = bits - KEY_BITS_A_CELL;
        return (a >> shift) + (b >> shift << 16) - (c >> shift << 32) - (d >> shift << 48);
    }

    private int cellOf(Actor actor) {
        return cell(actor.left >> bits, actor.top >> bits);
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
