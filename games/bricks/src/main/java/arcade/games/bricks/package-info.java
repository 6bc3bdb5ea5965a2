/** Bricks: {@code BricksGame} runs the show, {@code Court} and what is in it are the rules, and the views draw them. */
@NullMarked
package arcade.games.bricks;

import org.jspecify.annotations.NullMarked;
