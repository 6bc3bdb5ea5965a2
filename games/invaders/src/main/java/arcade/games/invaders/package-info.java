/**
 * Invaders: {@code InvadersGame} runs the levels, {@code Battle} and its actors are the rules, a view draws them, and
 * {@code Feedback} adds sounds and effects.
 */
@NullMarked
package arcade.games.invaders;

import org.jspecify.annotations.NullMarked;
