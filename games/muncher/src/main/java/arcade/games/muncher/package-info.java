/**
 * Muncher: {@code MuncherGame} runs the levels, {@code Hunt} and its cast are the rules, the views draw them, and
 * {@code Feedback} adds sound and sparkle.
 */
@NullMarked
package arcade.games.muncher;

import org.jspecify.annotations.NullMarked;
