/**
 * Snake: {@code SnakeGame} runs a {@code Mode} for the chosen mode. {@code Garden}, {@code Snake} and each {@code
 * Feature} are the rules of a round, the views draw them, and {@code Feedback} adds sounds and effects.
 */
@NullMarked
package arcade.games.snake;

import org.jspecify.annotations.NullMarked;
