/**
 * Bricks: {@code BricksGame} runs a {@code Journey} or a {@code Descent}, {@code Court} and what is in it are the rules,
 * the views draw them, and {@code Feedback} adds sounds and effects.
 */
@NullMarked
package arcade.games.bricks;

import org.jspecify.annotations.NullMarked;
