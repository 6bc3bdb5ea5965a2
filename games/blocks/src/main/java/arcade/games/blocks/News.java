package arcade.games.blocks;

import java.util.List;

/** Something that happened in a {@link Field} in one step. */
sealed interface News {
    record Made(Move move) implements News {}

    /** A piece fell by the player's doing: one row when lowered, or all the way when dropped. */
    record Fell(Move move, int rows) implements News {}

    record Locked(Piece piece) implements News {}

    record Cleared(Clear clear, List<Integer> rows) implements News {}

    record Raised(int rows) implements News {}

    record ToppedOut() implements News {}
}
