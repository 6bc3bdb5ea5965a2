/**
 * Bricks: {@code BricksGame} runs a {@code Journey} or a {@code Descent}, {@code Court} and what is in it are the rules,
 * the views draw them, and {@code Feedback} adds sound and sparkle.
 */
@NullMarked
package arcade.games.bricks;

import org.jspecify.annotations.NullMarked;
