package arcade.games.blast;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Walker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a player's directions into moves. A tap is one cell, and taps wait their turn, so no key release is needed. A
 * turn may come early or late, which is what a touch screen or a slow link needs.
 */
final class Steering {
    private static final int MOST_WAITING = 2;

    /** The steps of pushing against a brick after which a bomber goes round it: more than a terminal's tap lasts. */
    private static final int PUSH_STEPS = 10;

    private final Deque<Direction> waiting = new ArrayDeque<>();

    /** The latest first. */
    private final List<Direction> held = new ArrayList<>();

    private int pushed;

    /** Returns the way in which to set out, kick or turn back in this step, if any. */
    @Nullable
    Direction choose(Bomber bomber, Intent intent) {
        held.retainAll(intent.held());
        for (Direction way : intent.held()) {
            if (!held.contains(way)) {
                held.add(0, way);
            }
        }
        Direction back = null;
        for (Direction way : intent.pressed()) {
            Direction behind = bomber.walker.facing().opposite();
            boolean turnsBack = back == null && mayTurnBack(bomber) && (way == behind || hasJustPassed(bomber, way));
            if (turnsBack) {
                back = behind;
            }
            if (!turnsBack || way != behind) {
                enqueue(way);
            }
        }
        return bomber.isBetweenCells() ? back : setOut(bomber);
    }

    private boolean mayTurnBack(Bomber bomber) {
        return waiting.isEmpty() && bomber.isBetweenCells() && bomber.canEnter(bomber.walker.cell());
    }

    /** Says whether the only opening on that side is the one that the bomber is less than half a cell beyond. */
    private static boolean hasJustPassed(Bomber bomber, Direction way) {
        Walker walker = bomber.walker;
        return way != walker.facing()
                && walker.progress() < 0.5
                && walker.canGo(way)
                && !bomber.canEnter(walker.ahead().next(way));
    }

    private void enqueue(Direction way) {
        if (waiting.size() == MOST_WAITING || waiting.peekLast() == way.opposite()) {
            waiting.removeLast();
        }
        waiting.add(way);
    }

    private @Nullable Direction setOut(Bomber bomber) {
        int pushedBefore = pushed;
        pushed = 0;
        while (!waiting.isEmpty()) {
            Direction way = waiting.removeFirst();
            if (bomber.canGoOrKick(way)) {
                return way;
            }
        }
        for (Direction way : held) {
            if (bomber.canGoOrKick(way)) {
                return way;
            }
        }
        if (held.isEmpty()) {
            return null;
        }
        pushed = pushedBefore + 1;
        return pushed >= PUSH_STEPS && leadsRound(bomber, held.get(0)) ? bomber.walker.facing() : null;
    }

    /** Says whether one more cell straight on leads round the brick on that side, and into no blast. */
    private static boolean leadsRound(Bomber bomber, Direction side) {
        Cell ahead = bomber.cell().next(bomber.walker.facing());
        return bomber.board.blasts.block(bomber.cell().next(side)) == Block.BRICK
                && bomber.canEnter(ahead)
                && bomber.canEnter(ahead.next(side))
                && !bomber.board.forecast().threatens(ahead);
    }

    void forgetTaps() {
        waiting.clear();
    }
}
