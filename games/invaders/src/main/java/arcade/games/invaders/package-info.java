/** Invaders: {@code InvadersGame} runs the show, {@code Battle} and its actors are the rules, and a view draws them. */
@NullMarked
package arcade.games.invaders;

import org.jspecify.annotations.NullMarked;
