package arcade.kit;

import arcade.kit.pool.SlotPool;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the actors of one kind by place. It keeps each in the {@link Cells} that are at least twice its size. */
final class Grid {
    private static final int SMALLEST_CELL_BITS = 6;

    private final int worldWidth;
    private final int worldHeight;
    private final SlotPool<Actor> members = new SlotPool<>();
    private long largest;

    /** A chain with one for each size of cell in use. */
    private @Nullable Cells levels;

    /** Given up when a member first moves. */
    private @Nullable Footprint footprint;

    Grid(int worldWidth, int worldHeight) {
        this.worldWidth = worldWidth;
        this.worldHeight = worldHeight;
        footprint = new Footprint(worldWidth, worldHeight);
    }

    /** Returns the greatest width or height that a member has had. */
    long largest() {
        return largest;
    }

    Actor member(int slot) {
        return Objects.requireNonNull(members.get(slot));
    }

    void add(Actor actor) {
        int size = Math.max(actor.hitWidth, actor.hitHeight);
        largest = Math.max(largest, Fixed.of(size));
        actor.cells = levelFor(size);
        actor.cells.add(actor, members.add(actor));
        if (footprint != null) {
            footprint.mark(actor);
        }
    }

    void remove(Actor actor) {
        members.remove(Objects.requireNonNull(actor.cells).remove(actor));
    }

    /** Lists a member at the place to which it is about to move. */
    void move(Actor actor, long left, long top) {
        if (footprint != null) {
            footprint = null;
        }
        Objects.requireNonNull(actor.cells).move(actor, left, top);
    }

    /** Returns true only if no member overlaps the box. It is quick, and may give up. */
    boolean isClear(long left, long top, long right, long bottom) {
        if (footprint != null && footprint.isClear(left, top, right, bottom)) {
            return true;
        }
        for (Cells level = levels; level != null; level = level.next) {
            if (!level.isClear(left, top, right, bottom)) {
                return false;
            }
        }
        return true;
    }

    /** Offers each member that overlaps the box, and a few that nearly do, in no particular order. */
    void search(long left, long top, long right, long bottom, Probe probe) {
        if (footprint != null && footprint.isClear(left, top, right, bottom)) {
            return;
        }
        for (Cells level = levels; level != null; level = level.next) {
            level.search(left, top, right, bottom, probe);
        }
    }

    private Cells levelFor(int size) {
        int cellBits = SMALLEST_CELL_BITS;
        while (2 * size > 1 << cellBits) {
            cellBits += 2;
        }
        for (Cells level = levels; level != null; level = level.next) {
            if (level.bits == cellBits + Fixed.BITS) {
                return level;
            }
        }
        levels = new Cells(this, cellBits, worldWidth, worldHeight, levels);
        return levels;
    }
}
