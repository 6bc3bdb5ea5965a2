/**
 * Snake: {@code SnakeGame} runs a {@code Contest} for the chosen mode. {@code Garden}, {@code Snake} and each {@code
 * Feature} are the rules of a round, the views draw them, and {@code Feedback} adds sound and sparkle.
 */
@NullMarked
package arcade.games.snake;

import org.jspecify.annotations.NullMarked;
