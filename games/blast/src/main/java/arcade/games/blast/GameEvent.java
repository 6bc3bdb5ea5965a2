package arcade.games.blast;

import arcade.kit.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a step, to be shown, sounded and scored.
 *
 * @param bomber who did it or suffered it, if anyone
 * @param detail as the kind says, or else 0
 * @param power the one that was collected, if any
 */
record GameEvent(
        Kind kind,
        Cell cell,
        @Nullable Bomber bomber,
        int detail,
        @Nullable Power power) {
    enum Kind {
        LAID,
        KICKED,
        /** The detail is how many blasts led to this one. */
        EXPLODED,
        BOX_BROKEN,
        COLLECTED,
        WARPED,
        SHIELD_LOST,
        KNOCKED_OUT,
        MONSTER_HURT,
        /** The detail is the monster's points. */
        MONSTER_KILLED,
        SLAB_LANDED
    }

    GameEvent(Kind kind, Cell cell, @Nullable Bomber bomber) {
        this(kind, cell, bomber, 0);
    }

    GameEvent(Kind kind, Cell cell, @Nullable Bomber bomber, int detail) {
        this(kind, cell, bomber, detail, null);
    }
}
