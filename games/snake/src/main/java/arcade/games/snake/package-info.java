/**
 * Snake: {@code SnakeGame} runs the levels, {@code Garden}, {@code Snake} and {@code Duel} are the rules, the views
 * draw them, and {@code Feedback} adds sound and sparkle.
 */
@NullMarked
package arcade.games.snake;

import org.jspecify.annotations.NullMarked;
