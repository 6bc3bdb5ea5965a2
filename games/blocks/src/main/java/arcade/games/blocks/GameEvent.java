package arcade.games.blocks;

import java.util.List;

/** Something that happened in a {@link Field} in one step. */
sealed interface GameEvent {
    record Made(Move move) implements GameEvent {}

    /** A piece fell by the player's doing: one row when lowered, or all the way when dropped. */
    record Fell(Move move, int rows) implements GameEvent {}

    record Locked(Piece piece) implements GameEvent {}

    record Cleared(Clear clear, List<Integer> rows) implements GameEvent {}

    record Raised(int rows) implements GameEvent {}

    record ToppedOut() implements GameEvent {}
}
