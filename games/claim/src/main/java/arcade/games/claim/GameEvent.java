package arcade.games.claim;

import arcade.kit.maze.Cell;
import java.util.List;

/** What has happened in a step of a {@link Round}. */
sealed interface GameEvent {
    /** An event that gives a player points. */
    sealed interface Gain extends GameEvent {
        int player();

        /** Returns its worth before any multiplier. */
        int points();
    }

    /** A line that ended at a node has won these tiles, which may be none. A big cut counts double. */
    record Claimed(int player, List<Cell> tiles, Pen pen, boolean big, Cell end) implements Gain {
        @Override
        public int points() {
            return tiles.size() * pen.pointsPerTile() * (big ? 2 : 1);
        }
    }

    /** A spark, a mite or a spinner has been shut in. */
    record Trapped(int player, Cell cell, int points) implements Gain {}

    record Collected(int player, Prize prize) implements Gain {
        @Override
        public int points() {
            return prize.kind().points();
        }
    }

    /** A spark or a mite has come. */
    record Appeared(Cell cell) implements GameEvent {}

    record Hit(Marker marker, Cause cause) implements GameEvent {}

    enum Cause {
        CUT,
        SHOCKED,
        BURNT
    }
}
