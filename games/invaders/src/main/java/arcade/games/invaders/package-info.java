/**
 * Invaders: {@code InvadersGame} runs the levels, {@code Battle} and its actors are the rules, a view draws them, and
 * {@code Feedback} adds sound and sparkle.
 */
@NullMarked
package arcade.games.invaders;

import org.jspecify.annotations.NullMarked;
