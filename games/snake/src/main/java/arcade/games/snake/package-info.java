/** Snake: {@code SnakeGame} runs the show, {@code Garden} and {@code Snake} are the rules, and the views draw them. */
@NullMarked
package arcade.games.snake;

import org.jspecify.annotations.NullMarked;
