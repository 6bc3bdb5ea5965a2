/** Rocks: {@code RocksGame} runs the show, {@code Belt} and its bodies are the rules, and the art classes draw them. */
@NullMarked
package arcade.games.rocks;

import org.jspecify.annotations.NullMarked;
