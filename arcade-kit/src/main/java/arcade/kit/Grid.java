package arcade.kit;

import arcade.kit.pool.SlotPool;
import java.util.Arrays;
import java.util.Objects;

/**
 * Finds the actors of one kind by place. Each is listed in just one cell, that of its top-left corner, on the level
 * whose cells are large enough for it; a search looks that much further up and to the left. Cells repeat beyond the
 * world's edges, so any position has one.
 */
final class Grid {
    private static final int NONE = -1;
    private static final int SMALLEST_CELL_BITS = 4;
    private static final int MAX_CELLS_A_SIDE = 512;

    private final int worldWidth;
    private final int worldHeight;
    private final SlotPool<Actor> members = new SlotPool<>();
    private Level[] levels = {};
    private long largest;

    // By slot.
    private int[] next = {};
    private int[] previous = {};
    private int[] cells = {};
    private Level[] homes = {};

    private static final class Level {
        final int bits;
        final int columns;
        final int rows;
        final int[] heads;
        long widest;
        long tallest;
        int count;

        Level(int cellBits, int worldWidth, int worldHeight) {
            bits = cellBits + Fixed.BITS;
            columns = cellsFor(worldWidth >> cellBits);
            rows = cellsFor(worldHeight >> cellBits);
            heads = new int[columns * rows];
            Arrays.fill(heads, NONE);
        }

        static int cellsFor(int needed) {
            return Math.min(MAX_CELLS_A_SIDE, 2 * Integer.highestOneBit(needed | 1));
        }

        int cell(long column, long row) {
            return ((int) row & (rows - 1)) * columns + ((int) column & (columns - 1));
        }

        int cellOf(Actor actor) {
            return cell(actor.left >> bits, actor.top >> bits);
        }
    }

    Grid(int worldWidth, int worldHeight) {
        this.worldWidth = worldWidth;
        this.worldHeight = worldHeight;
    }

    /** Returns the greatest width or height that a member has had. */
    long largest() {
        return largest;
    }

    void add(Actor actor) {
        int slot = members.add(actor);
        if (slot == next.length) {
            int capacity = Math.max(8, 2 * slot);
            next = Arrays.copyOf(next, capacity);
            previous = Arrays.copyOf(previous, capacity);
            cells = Arrays.copyOf(cells, capacity);
            homes = Arrays.copyOf(homes, capacity);
        }
        int size = Math.max(actor.hitWidth, actor.hitHeight);
        Level level = levelFor(size);
        level.widest = Math.max(level.widest, Fixed.of(actor.hitWidth));
        level.tallest = Math.max(level.tallest, Fixed.of(actor.hitHeight));
        level.count++;
        largest = Math.max(largest, Fixed.of(size));
        actor.slot = slot;
        homes[slot] = level;
        link(level, slot, level.cellOf(actor));
    }

    void remove(Actor actor) {
        Level level = homes[actor.slot];
        unlink(level, actor.slot);
        level.count--;
        members.remove(actor.slot);
    }

    void moved(Actor actor) {
        int slot = actor.slot;
        Level level = homes[slot];
        int cell = level.cellOf(actor);
        if (cell != cells[slot]) {
            unlink(level, slot);
            link(level, slot, cell);
        }
    }

    /** Offers each member that overlaps the box, in no particular order. */
    void search(long left, long top, long right, long bottom, Probe probe) {
        for (Level level : levels) {
            if (level.count == 0) {
                continue;
            }
            long firstColumn = (left - level.widest + 1) >> level.bits;
            long firstRow = (top - level.tallest + 1) >> level.bits;
            long lastColumn = Math.min((right - 1) >> level.bits, firstColumn + level.columns - 1);
            long lastRow = Math.min((bottom - 1) >> level.bits, firstRow + level.rows - 1);
            for (long row = firstRow; row <= lastRow; row++) {
                for (long column = firstColumn; column <= lastColumn; column++) {
                    for (int slot = level.heads[level.cell(column, row)]; slot != NONE; slot = next[slot]) {
                        probe.offer(Objects.requireNonNull(members.get(slot)), left, top, right, bottom);
                    }
                }
            }
        }
    }

    private Level levelFor(int size) {
        int cellBits = SMALLEST_CELL_BITS;
        while (size > 1 << cellBits) {
            cellBits += 2;
        }
        for (Level level : levels) {
            if (level.bits == cellBits + Fixed.BITS) {
                return level;
            }
        }
        Level level = new Level(cellBits, worldWidth, worldHeight);
        levels = Arrays.copyOf(levels, levels.length + 1);
        levels[levels.length - 1] = level;
        return level;
    }

    private void link(Level level, int slot, int cell) {
        int head = level.heads[cell];
        next[slot] = head;
        previous[slot] = NONE;
        if (head != NONE) {
            previous[head] = slot;
        }
        level.heads[cell] = slot;
        cells[slot] = cell;
    }

    private void unlink(Level level, int slot) {
        if (previous[slot] == NONE) {
            level.heads[cells[slot]] = next[slot];
        } else {
            next[previous[slot]] = next[slot];
        }
        if (next[slot] != NONE) {
            previous[next[slot]] = previous[slot];
        }
    }
}
