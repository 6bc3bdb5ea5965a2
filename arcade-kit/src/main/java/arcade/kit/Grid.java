package arcade.kit;

import arcade.kit.pool.SlotPool;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the actors of one kind by place. It keeps each in the {@link Cells} that are at least twice its size. */
final class Grid {
    private static final int SMALLEST_CELL_BITS = 6;

    private final int worldWidth;
    private final int worldHeight;
    private final SlotPool<Actor> members = new SlotPool<>();
    private Cells[] levels = {};
    private long largest;

    /** Given up when a member first moves. */
    private @Nullable Footprint footprint = new Footprint();

    // By slot: where each member is listed.
    private Cells[] homes = {};
    private int[] entries = {};

    Grid(int worldWidth, int worldHeight) {
        this.worldWidth = worldWidth;
        this.worldHeight = worldHeight;
    }

    /** Returns the greatest width or height that a member has had. */
    long largest() {
        return largest;
    }

    Actor member(int slot) {
        return Objects.requireNonNull(members.get(slot));
    }

    void add(Actor actor) {
        int slot = members.add(actor);
        if (slot == entries.length) {
            entries = Arrays.copyOf(entries, Math.max(8, 2 * slot));
            homes = Arrays.copyOf(homes, entries.length);
        }
        int size = Math.max(actor.hitWidth, actor.hitHeight);
        largest = Math.max(largest, Fixed.of(size));
        actor.slot = slot;
        homes[slot] = levelFor(size);
        entries[slot] = homes[slot].add(actor);
        if (footprint != null) {
            footprint.mark(actor);
        }
    }

    void remove(Actor actor) {
        homes[actor.slot].remove(entries[actor.slot]);
        members.remove(actor.slot);
    }

    void moved(Actor actor) {
        footprint = null;
        entries[actor.slot] = homes[actor.slot].moved(entries[actor.slot], actor);
    }

    /** Offers each member that overlaps the box, and a few that nearly do, in no particular order. */
    void search(long left, long top, long right, long bottom, Probe probe) {
        if (footprint != null && footprint.isClear(left, top, right, bottom)) {
            return;
        }
        for (Cells level : levels) {
            level.search(left, top, right, bottom, probe);
        }
    }

    /** Keeps searches from finding a member until it has {@link #moved}. */
    void hide(Actor actor) {
        homes[actor.slot].hide(entries[actor.slot]);
    }

    private Cells levelFor(int size) {
        int cellBits = SMALLEST_CELL_BITS;
        while (2 * size > 1 << cellBits) {
            cellBits += 2;
        }
        for (Cells level : levels) {
            if (level.bits == cellBits + Fixed.BITS) {
                return level;
            }
        }
        Cells level = new Cells(this, cellBits, worldWidth, worldHeight);
        levels = Arrays.copyOf(levels, levels.length + 1);
        levels[levels.length - 1] = level;
        return level;
    }
}
