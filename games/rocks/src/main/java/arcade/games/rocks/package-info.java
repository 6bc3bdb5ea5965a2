/**
 * Rocks: {@code RocksGame} runs a {@code Voyage} or a {@code Duel}, {@code Belt} and its bodies are the rules, the art
 * classes draw them, and {@code Feedback} adds sounds and effects.
 */
@NullMarked
package arcade.games.rocks;

import org.jspecify.annotations.NullMarked;
